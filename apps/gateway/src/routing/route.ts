import type { Readable } from 'node:stream';
import type { RefusalCode } from '@duelog/contracts';
import {
  applyDecorators,
  createParamDecorator,
  HttpCode,
  RequestMapping,
  RequestMethod,
  type Type,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { z } from 'zod';
import type { Caller, CallerKind } from '../callers/caller.js';
import { ApiRequest } from './api-request.js';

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
  /** A body that is accepted. Without one, Swagger UI offers every field at once, each as "string". */
  example?: object;
  body?: z.ZodType;
  maxBodyBytes?: number;
  /** Default: 200 with an answer, and 204 without. 101 is for a WebSocket, and 303 for a browser on its way. */
  status?: 101 | 201 | 202 | 303;
  answer?: z.ZodType;
  /** The body of a 202, where it can hold less than `answer`. */
  soFar?: z.ZodType;
  /** Whether `Accept: text/csv` is honoured. */
  csv?: boolean;
  /** Whether its JSON has an ETag, and `If-None-Match` is honoured. Only for answers that are the same for everybody. */
  etag?: boolean;
  /** Its own refusals. Those that any route can give are left out. */
  refusals?: readonly RefusalCode[];
  /** For the rare code that has another status here than in `REFUSALS`. */
  statuses?: Partial<Record<RefusalCode, number>>;
  /** A stricter rate limit that applies as well. */
  limit?: 'logins' | 'registrations' | 'moves';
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

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;
type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamNames<Rest>
  : never;

export type RequestTo<Served extends Route> = ApiRequest<
  Extract<Caller, { kind: Served['callers'][number] }>,
  Record<ParamNames<Served['path']>, string>,
  Parsed<Served['query']>,
  Parsed<Served['body']>
>;

type Body<Served extends Route> = Served extends { kind: 'stream' }
  ? void
  : Served extends { answer: infer Answer }
    ? Parsed<Answer> | NonNullable<Parsed<Served['soFar']>> | Readable
    : void;

type Handler<Served extends Route> = (request: RequestTo<Served>) => Body<Served> | Promise<Body<Served>>;

export const ServedRoute = Reflector.createDecorator<Route>();

const CheckedRequest = createParamDecorator(({ route }: { route: Route }, context) => {
  const http = context.switchToHttp();
  return new ApiRequest(route, http.getRequest(), http.getResponse());
});

/** Marks the controller's method that serves a route, and checks its signature against the route's schemas. */
export function Serves<Served extends Route>(route: Served) {
  return <Method extends Handler<Served>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    CheckedRequest({ route })(target, key, 0);
    applyDecorators(
      RequestMapping({
        method: RequestMethod[route.method],
        path: API_PREFIX + route.path.replace(/\{(\w+)\}/g, ':$1'),
      }),
      HttpCode(route.successStatus),
      ServedRoute(route),
      RouteConfig({ maxBodyBytes: route.maxBodyBytes, etag: route.etag }),
    )(target, key, descriptor);
  };
}

/** The routes that a controller's methods serve. */
export function routesOf({ prototype }: Type): Route[] {
  const methods = prototype as Record<string, () => unknown>;
  return Object.getOwnPropertyNames(methods).flatMap(
    (name) => new Reflector().get(ServedRoute, methods[name]!) ?? [],
  );
}
