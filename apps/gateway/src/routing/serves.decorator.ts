import type { Readable } from 'node:stream';
import {
  applyDecorators,
  createParamDecorator,
  HttpCode,
  RequestMapping,
  RequestMethod,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { z } from 'zod';
import type { Caller } from '../callers/caller.js';
import { ApiRequest } from './api-request.js';
import { API_PREFIX, type Route } from './route.js';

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
      RouteConfig({ maxBodyBytes: route.maxBodyBytes }),
    )(target, key, descriptor);
  };
}
