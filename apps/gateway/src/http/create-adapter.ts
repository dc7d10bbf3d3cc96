import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { messageOf } from '@duelog/async';
import { type Settings, SettingsError } from '@duelog/service-kit';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ANONYMOUS } from '../callers/caller.js';
import { invalidField } from '../problems/problem.js';
import { sendProblem } from '../problems/problem.filter.js';
import { MAX_BODY_BYTES } from '../routing/api-request.js';
import { boundHeaders } from './bound-headers.js';
import { addEtags } from './etags.js';
import { Request, routeUpgrades } from './upgrades.js';
import { mendPageAddress } from './unrouted.js';

/** How long a client may take to send its request. */
const REQUEST_TIMEOUT_MS = 30_000;
/** Cuts a download that nobody reads. Heartbeats keep a stream well inside it. */
const SILENCE_TIMEOUT_MS = 120_000;
/** Room for every stream, and for ordinary requests beside them. */
const MAX_CONNECTIONS = 30_000;
/** Node's own bound on a request's head. An id that is too long is then simply not found. */
const MAX_PATH_LENGTH = 16 * 1_024;
const SANE_REQUEST_ID = /^[\w.:-]{1,128}$/;

export function createAdapter(settings: Settings): FastifyAdapter {
  const adapter = withTrustedProxies(settings);
  const fastify = adapter.getInstance<FastifyInstance>();
  fastify.server.maxConnections = MAX_CONNECTIONS;
  // Ahead of Fastify, whose router reads headers before any hook runs.
  fastify.server.prependListener('request', ({ headers }) => boundHeaders(headers));
  routeUpgrades(fastify.server);
  addEtags(fastify);

  // Bodies are parsed after the guard, so that only a caller who may use the route costs that work.
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  fastify.addHook('onRoute', (route) => {
    route.bodyLimit = (route.config as { maxBodyBytes?: number } | undefined)?.maxBodyBytes ?? MAX_BODY_BYTES;
  });

  adapter.setOnRequestHook((request, reply, done) => {
    request.caller = ANONYMOUS;
    reply.header('x-request-id', request.id);
    reply.header('x-content-type-options', 'nosniff');
    reply.header('cache-control', 'no-store');
    done();
  });
  return adapter;
}

function withTrustedProxies({ DUELOG_TRUST_PROXY: proxies, DUELOG_CORS_ORIGINS: origins }: Settings) {
  try {
    return new FastifyAdapter({
      skipMiddie: true,
      http: { IncomingMessage: Request },
      trustProxy: proxies.length > 0 && proxies,
      bodyLimit: MAX_BODY_BYTES,
      connectionTimeout: SILENCE_TIMEOUT_MS,
      requestTimeout: REQUEST_TIMEOUT_MS,
      // `AdmissionGuard` answers with a problem instead.
      return503OnClosing: false,
      routerOptions: { maxParamLength: MAX_PATH_LENGTH },
      rewriteUrl: ({ url = '/' }: IncomingMessage) => mendPageAddress(url),
      genReqId: correlationIdOf,
      // The router refuses these before any hook runs, that of CORS included.
      frameworkErrors: (_error: Error, { id, headers }: FastifyRequest, reply: FastifyReply) => {
        if (origins.includes(headers.origin ?? ''))
          reply.header('access-control-allow-origin', headers.origin);
        sendProblem(
          reply.header('x-request-id', id),
          invalidField('', 'The URL is not percent-encoded UTF-8'),
        );
      },
    });
  } catch (error) {
    throw new SettingsError(`DUELOG_TRUST_PROXY must list addresses or CIDR ranges: ${messageOf(error)}`);
  }
}

function correlationIdOf({ headers }: Pick<IncomingMessage, 'headers'>): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && SANE_REQUEST_ID.test(given) ? given : randomUUID();
}
