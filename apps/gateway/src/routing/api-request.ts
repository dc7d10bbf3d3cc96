import { type CallContext, MAX_REFERENCE_LENGTH } from '@duelog/contracts';
import type { Language } from '@duelog/game-kit';
import { findUnstorable } from '@duelog/game-kit/storable';
import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { z } from 'zod';
import { actorOf, type Caller } from '../callers/caller.js';
import { type FieldError, invalidField, invalidFields, Problem } from '../problems/problem.js';
import { idempotencyOf } from './idempotency.js';
import type { Route } from './route.js';

/** For the `headers` of a route that calls `language`. */
export const LANGUAGE_HEADER = { 'Accept-Language': "The language of a log's sentences: en or pt-BR" };

export const MAX_BODY_BYTES = 64 * 1_024;

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;

const utf8 = new TextDecoder('utf-8', { fatal: true });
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
    this.params = checkedParams(route, { ...(http.params as Record<string, string>) }) as Params;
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

  /** The one of these media types that the caller names ahead of JSON, if any. */
  prefersToJson(offered: readonly string[]): string | undefined {
    const types = this.negotiate('Accept')
      .mediaTypes()
      .map((type) => type.toLowerCase());
    const first = types.find((type) => offered.includes(type) || type === 'application/json');
    return first === 'application/json' ? undefined : first;
  }

  prefersCsv(): boolean {
    return this.prefersToJson(['text/csv']) !== undefined;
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

export function notJson(): Problem {
  return new Problem(
    'unsupported_media_type',
    "Send JSON, with the header 'Content-Type: application/json'.",
  );
}

/** No body is an empty object, whatever type it claims. */
export function readJsonBody(contentType: string | undefined, bytes: Buffer | undefined): unknown {
  if (!bytes?.length) return {};
  if (!JSON_TYPE.test(contentType ?? '')) throw notJson();
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    // The parser's own message quotes the body, which may hold a password.
    throw invalidField('', 'The body is not well-formed JSON in UTF-8');
  }
}

/** A form leaves `?search=` in a query for a field that nobody filled in. */
export function withoutBlanks(query: object): object {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));
}

/** Parses the input, or throws the 400 that names each field at fault. */
export function checked<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const unstorable = findUnstorable(input, 'request');
  if (unstorable) throw invalidFields([unstorable]);
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw invalidFields(parsed.error.issues.flatMap((issue) => errorsOf(issue, input)));
}

/** Nothing has a name beyond the bound, so one that is looked up is not found, and one that has a form is invalid. */
function checkedParams({ params: schema }: Route, params: Record<string, string>): unknown {
  const [name] = Object.entries(params).find(([, value]) => value.length > MAX_REFERENCE_LENGTH) ?? [];
  if (name === undefined) return checked(schema ?? ANY_PARAMS, params);
  throw schema
    ? invalidField(name, `Give at most ${MAX_REFERENCE_LENGTH} characters`)
    : new Problem('not_found', `No ${name} is longer than ${MAX_REFERENCE_LENGTH} characters.`);
}

function errorsOf(issue: z.core.$ZodIssue, input: unknown): FieldError[] {
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({ path: [...issue.path, key].join('.'), message: 'Unknown field' }));
  const given = issue.path.reduce((value, key) => (value as Record<PropertyKey, unknown>)?.[key], input);
  return [{ path: issue.path.join('.'), message: given === undefined ? 'Required' : issue.message }];
}
