import type { CallContext } from '@duelog/contracts';
import type { Language } from '@duelog/game-kit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { z } from 'zod';
import { actorOf, type Caller } from '../callers/caller.js';
import { Problem } from '../problems/problem.js';
import { idempotencyOf } from './idempotency.js';
import { checked, readJsonBody, withoutBlanks } from './read-input.js';
import type { Route } from './route.js';

/** For the `headers` of a route that calls `language`. */
export const LANGUAGE_HEADER = { 'Accept-Language': "The language of a log's sentences: en or pt-BR" };

const ANY_PARAMS = z.record(z.string(), z.string());
const NO_FIELDS = z.strictObject({});
const RESPOND_ASYNC = /(^|,)\s*respond-async\s*($|[,;])/i;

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
    return RESPOND_ASYNC.test(this.header('prefer') ?? '');
  }

  header(name: string): string | undefined {
    return this.http.headers[name]?.toString();
  }

  language(): Language {
    const known = this.negotiate('Accept-Language')
      .languages()
      .find((tag) => /^(en|pt)(-|$)/i.test(tag));
    return /^pt/i.test(known ?? '') ? 'pt-BR' : 'en';
  }

  prefersCsv(): boolean {
    const types = this.negotiate('Accept')
      .mediaTypes()
      .map((type) => type.toLowerCase());
    return types.find((type) => type === 'text/csv' || type === 'application/json') === 'text/csv';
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

  /** Tells caches that a header shapes the answer. */
  private negotiate(header: 'Accept' | 'Accept-Language'): Negotiator {
    const vary = this.reply.getHeader('vary');
    this.reply.header('vary', vary ? `${String(vary)}, ${header}` : header);
    return new Negotiator(this.http);
  }
}
