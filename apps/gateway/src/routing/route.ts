import type { z } from 'zod';
import type { CallerKind } from '../callers/caller.js';

/** All that is promised about one route. Its handler's types, its checks and its OpenAPI entry come from here. */
export interface RouteDefinition {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below `/api`, with parameters in braces. */
  path: string;
  summary: string;
  description?: string;
  /** With `anonymous` the route is public, and the others are those that it tells apart. */
  callers: readonly CallerKind[];
  /**
   * A GET is a query unless told, and anything else a command. A login is a command that ignores the
   * Idempotency-Key. A stream's `answer` maps the names of its events to their data.
   */
  kind?: 'query' | 'command' | 'login' | 'stream';
  /** Only for path parameters that are more than any string. */
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** The request headers that it reads beyond the usual ones, and what each does. */
  headers?: Record<string, string>;
  body?: z.ZodType;
  maxBodyBytes?: number;
  /** Default: 200 with an answer, and 204 without. */
  status?: 201 | 202;
  answer?: z.ZodType;
  /** The body of a 202, where it can hold less than `answer`. */
  soFar?: z.ZodType;
  /** Whether `Accept: text/csv` is honoured. */
  csv?: boolean;
  /** The codes of its own problems, by status. Those that any route can give are left out. */
  problems?: Partial<Record<401 | 403 | 404 | 409, readonly string[]>>;
  /** A stricter rate limit that applies as well. */
  limit?: 'logins' | 'registrations';
  /** Answered however busy the gateway is. */
  vital?: boolean;
}

export interface Route extends Omit<RouteDefinition, 'status'> {
  operationId: string;
  tag: string;
  kind: NonNullable<RouteDefinition['kind']>;
  successStatus: number;
}

export const API_PREFIX = '/api';

/** Each key becomes its route's operationId. */
export function defineRoutes<const Definitions extends Record<string, RouteDefinition>>(
  tag: string,
  definitions: Definitions,
) {
  const entries = Object.entries(definitions).map(([operationId, definition]): [string, Route] => [
    operationId,
    {
      ...definition,
      operationId,
      tag,
      kind: definition.kind ?? (definition.method === 'GET' ? 'query' : 'command'),
      successStatus: definition.status ?? (definition.answer ? 200 : 204),
    },
  ]);
  return Object.fromEntries(entries) as { [Id in keyof Definitions]: Definitions[Id] & Route };
}
