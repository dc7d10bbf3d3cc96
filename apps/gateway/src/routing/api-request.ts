import type { CallContext } from '@duelog/contracts';
import type { Language } from '@duelog/game-kit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { actorOf, type Caller } from '../callers/caller.js';
import { Problem } from '../problems/problem.js';
import { idempotencyOf } from './idempotency.js';
import { languageOf, prefersAsync } from './negotiation.js';
import { checked, readJsonBody, withoutBlanks } from './read-input.js';
import type { Route } from './route.js';

const ANY_PARAMS = z.record(z.string(), z.string());
const NO_FIELDS = z.strictObject({});

/** A request whose caller may use its route, and whose input fits the route's schemas. */
export class ApiRequest<Who extends Caller = Caller, Params = unknown, Query = unknown, Body = unknown> {
  readonly caller: Who;
  readonly params: Params;
  readonly query: Query;
  readonly body: Body;
  /** What the services are told about it. */
  readonly context: CallContext;
  private isStored = false;

  constructor(
    route: Route,
    readonly http: FastifyRequest,
    readonly reply: FastifyReply,
  ) {
    this.caller = http.caller as Who;
    this.params = checked(route.params ?? ANY_PARAMS, { ...(http.params as object) }) as Params;
    this.query = (route.query && checked(route.query, withoutBlanks(http.query as object))) as Query;
    const json = readJsonBody(http.headers['content-type'], http.body as Buffer | undefined);
    this.body = checked(route.body ?? NO_FIELDS, json) as Body;
    this.context = {
      actor: actorOf(this.caller),
      correlationId: http.id,
      request:
        route.kind === 'command'
          ? idempotencyOf(this.header('idempotency-key'), route, this.params, this.body)
          : undefined,
    };
  }

  get respondsAsync(): boolean {
    return prefersAsync(this.header('prefer'));
  }

  header(name: string): string | undefined {
    return this.http.headers[name]?.toString();
  }

  /** Reads a header that shapes the answer, and tells caches so. */
  negotiate(name: 'Accept' | 'Accept-Language'): string | undefined {
    const vary = this.reply.getHeader('vary');
    this.reply.header('vary', vary ? `${String(vary)}, ${name}` : name);
    return this.header(name.toLowerCase());
  }

  language(): Language {
    return languageOf(this.negotiate('Accept-Language'));
  }

  markStored(): void {
    this.isStored = true;
  }

  /** The command is safe, but its effects or its answer are not complete yet. */
  markAccepted(): void {
    this.reply.status(202);
  }

  /** Awaits a part of the answer. Once a command is stored, a part that cannot be had makes a 202, not an error. */
  async join<Part, Fallback>(part: Promise<Part>, fallback: Fallback): Promise<Part | Fallback> {
    try {
      return await part;
    } catch (error) {
      if (!this.isStored || !(error instanceof Problem)) throw error;
      this.markAccepted();
      return fallback;
    }
  }
}
