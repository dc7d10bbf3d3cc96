import { accountsCalls, isRefusal, type Refusal } from '@duelog/contracts';
import { type CanActivate, type ExecutionContext, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost, Reflector } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { RateLimits } from '../limits/rate-limits.js';
import { sendProblem } from '../problems/problem.filter.js';
import { Problem } from '../problems/problem.js';
import { MAX_BODY_BYTES } from '../routing/api-request.js';
import { type Route, ServedRoute } from '../routing/route.js';
import { Services } from '../services/services.js';
import { actorOf, ANONYMOUS, type Caller, type CallerKind, holdsKey, type PlayerCaller } from './caller.js';
import { Credentials } from './credentials.js';

const MAX_REQUESTS_IN_FLIGHT = 1_024;
/** Shorter than a command's wait: most requests do not need matchmaking, and go on without it. */
const PRESENCE_TIMEOUT_MS = 2_000;

const CREDENTIAL_NAMES: Record<CallerKind, string> = {
  anonymous: 'nothing',
  player: "a player's access token",
  referee: 'the referee key',
  admin: 'the admin key',
  scorer: "a scorer's key",
};

/** Lets a request in if the gateway has room for it, its caller is within their rate limits, and the route names them. */
@Injectable()
export class AdmissionGuard implements CanActivate, OnModuleDestroy {
  private readonly inFlight = new Set<FastifyRequest>();
  private isStopping = false;

  constructor(
    private readonly reflector: Reflector,
    private readonly credentials: Credentials,
    private readonly limits: RateLimits,
    private readonly services: Services,
    { httpAdapter }: HttpAdapterHost,
  ) {
    const fastify = httpAdapter.getInstance<FastifyInstance>();
    // A request counts until its work is done, even if its client has hung up.
    fastify.addHook('onSend', (request, _reply, _payload, done) => {
      this.inFlight.delete(request);
      done();
    });
    // A body is read before the guard runs, so only a key's holder may send a large one.
    fastify.addHook('preParsing', (request, reply, _payload, done) => {
      if (!mayBeLarge(request)) return done();
      this.requireKey(request).then(
        () => done(),
        (problem: Problem) => sendProblem(reply, problem),
      );
    });
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const route = this.reflector.get(ServedRoute, context.getHandler());
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    this.takeRoom(route, request);
    const claimed = await this.claimedCaller(route, request);
    await this.limits.count(route, request, claimed);
    request.caller = await this.admit(route, claimed, request.id);
    return true;
  }

  onModuleDestroy(): void {
    this.isStopping = true;
  }

  /** Turns away at once what could only wait in line, and everything once shutdown has begun. */
  private takeRoom(route: Route, request: FastifyRequest): void {
    if (this.isStopping)
      throw new Problem('unavailable', 'This gateway is shutting down. Try again shortly.');
    if (route.vital) return;
    if (this.inFlight.size >= MAX_REQUESTS_IN_FLIGHT)
      throw new Problem('unavailable', 'The gateway is overloaded. Try again shortly.');
    // Streams stay open for hours, and have bounds of their own.
    if (route.kind !== 'stream') this.inFlight.add(request);
  }

  private async requireKey(request: FastifyRequest): Promise<void> {
    if (!holdsKey(await this.credentials.fromHeader(request)))
      throw new Problem('unauthenticated', "Send a key that is in force, as 'Authorization: Bearer …'.");
  }

  private async claimedCaller(route: Route, request: FastifyRequest): Promise<Caller> {
    const { token } = request.query as { token?: unknown };
    if (route.kind === 'stream' && typeof token === 'string' && token !== '')
      return this.credentials.fromStreamToken(token);
    const claim = this.credentials.fromHeader(request);
    // A route that tells nobody apart works while accounts cannot vouch for a named key.
    return route.callers.every((kind) => kind === 'anonymous') ? claim.catch(() => ANONYMOUS) : claim;
  }

  private async admit({ callers }: Route, claimed: Caller, correlationId: string): Promise<Caller> {
    const isNamed = callers.includes(claimed.kind);
    const isPublic = callers.includes('anonymous');
    if (isPublic && !isNamed) return ANONYMOUS;

    const caller =
      claimed.kind === 'player' ? await this.authenticate(claimed, isNamed, correlationId) : claimed;
    if (isRefusal(caller)) {
      if (isPublic && caller.refused !== 'unavailable') return ANONYMOUS;
      throw Problem.from(caller);
    }
    if (isNamed) return caller;

    const wanted = callers.map((kind) => CREDENTIAL_NAMES[kind]).join(' or ');
    throw claimed.kind === 'anonymous'
      ? new Problem('unauthenticated', `Send ${wanted}, valid and unexpired, as 'Authorization: Bearer …'.`)
      : new Problem('forbidden', `This route takes ${wanted}, not ${CREDENTIAL_NAMES[claimed.kind]}.`);
  }

  private async authenticate(
    player: PlayerCaller,
    present: boolean,
    correlationId: string,
  ): Promise<PlayerCaller | Refusal> {
    const answer = await this.services.call(
      accountsCalls.authenticate,
      { playerId: player.playerId, loginId: player.loginId, present },
      { actor: actorOf(player), correlationId },
    );
    if (isRefusal(answer)) return answer;
    // This request may have brought the player back online, and may be about to start a match.
    if (present)
      await this.services.effects.settle(
        ['PresenceChanged'],
        { accounts: answer.value.presencePosition },
        PRESENCE_TIMEOUT_MS,
      );
    return Object.assign({ asOf: answer.value.asOf }, player);
  }
}

function mayBeLarge(request: FastifyRequest): boolean {
  const { headers } = request;
  const isLong = 'transfer-encoding' in headers || Number(headers['content-length']) > MAX_BODY_BYTES;
  return isLong && request.routeOptions.bodyLimit > MAX_BODY_BYTES;
}
