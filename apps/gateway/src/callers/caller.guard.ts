import { accountsCalls, isRefusal, type Refusal } from '@duelog/contracts';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { RateLimits } from '../limits/rate-limits.js';
import { Problem } from '../problems/problem.js';
import { type Route, ServedRoute } from '../routing/route.js';
import { Services } from '../services/services.js';
import {
  actorOf,
  ANONYMOUS,
  type Caller,
  type CallerKind,
  Credentials,
  type PlayerCaller,
} from './caller.js';

/** Shorter than a command's wait: most requests do not need matchmaking, and go on without it. */
const PRESENCE_TIMEOUT_MS = 2_000;

const CREDENTIAL_NAMES: Record<CallerKind, string> = {
  anonymous: 'nothing',
  player: "a player's access token",
  referee: 'the referee key',
  admin: 'the admin key',
};

/** Finds out who calls, holds them to their rate limits, and lets in only those that the route names. */
@Injectable()
export class CallerGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly credentials: Credentials,
    private readonly limits: RateLimits,
    private readonly services: Services,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const route = this.reflector.get(ServedRoute, context.getHandler());
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const claimed = this.claimedCaller(route, request);
    await this.limits.count(route, request, claimed);
    request.caller = await this.admit(route, claimed, request.id);
    return true;
  }

  private claimedCaller(route: Route, request: FastifyRequest): Caller {
    const { token } = request.query as { token?: unknown };
    return route.kind === 'stream' && typeof token === 'string' && token !== ''
      ? this.credentials.fromStreamToken(token)
      : this.credentials.fromHeader(request.headers.authorization);
  }

  private async admit({ callers }: Route, claimed: Caller, correlationId: string): Promise<Caller> {
    const isNamed = callers.includes(claimed.kind);
    const isPublic = callers.includes('anonymous');
    if (isPublic && !isNamed) return ANONYMOUS;

    const refusal = claimed.kind === 'player' && (await this.authenticate(claimed, isNamed, correlationId));
    if (refusal && isPublic && refusal.refused !== 'unavailable') return ANONYMOUS;
    if (refusal) throw Problem.from(refusal);
    if (isNamed) return claimed;

    const wanted = callers.map((kind) => CREDENTIAL_NAMES[kind]).join(' or ');
    throw claimed.kind === 'anonymous'
      ? new Problem('unauthenticated', `Send ${wanted}, valid and unexpired, as 'Authorization: Bearer …'.`)
      : new Problem('forbidden', `This route takes ${wanted}, not ${CREDENTIAL_NAMES[claimed.kind]}.`);
  }

  private async authenticate(
    player: PlayerCaller,
    present: boolean,
    correlationId: string,
  ): Promise<Refusal | undefined> {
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
    return undefined;
  }
}
