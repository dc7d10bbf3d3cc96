import 'reflect-metadata';
import { nestLogger, type Running, type Runtime } from '@duelog/service-kit';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { GatewayModule } from './gateway.module.js';
import { allowOrigins } from './http/cors.js';
import { createAdapter } from './http/create-adapter.js';
import { observeRequests } from './http/observe-requests.js';
import { answerUnrouted } from './http/unrouted.js';
import { serveWebClient } from './http/web-client.js';
import { serveDocs } from './openapi/serve-docs.js';
import { ESSENTIAL_SOURCES, LogTails } from './streams/log-tails.js';

/** Longer than a command and its wait can take. */
const SHUTDOWN_GRACE_MS = 10_000;
const IDLE_SWEEP_MS = 50;
const LISTEN_BACKLOG_CONNECTIONS = 4_096;

export async function start(runtime: Runtime): Promise<Running> {
  const { settings } = runtime;
  const adapter = createAdapter(settings);
  const fastify = adapter.getInstance<FastifyInstance>();
  observeRequests(adapter, runtime);
  answerUnrouted(fastify, await serveWebClient(fastify, settings.DUELOG_WEB_DIR));

  const app = await NestFactory.create<NestFastifyApplication>(GatewayModule.around(runtime), adapter, {
    logger: nestLogger(runtime.logger),
    abortOnError: false,
    bodyParser: false,
  });
  allowOrigins(app, settings.DUELOG_CORS_ORIGINS);
  serveDocs(app);

  /** Requests in flight finish. Their connections close as they fall idle, and any left are cut. */
  async function close(): Promise<void> {
    runtime.healthChecks.delete('gateway');
    const sweep = setInterval(() => fastify.server.closeIdleConnections(), IDLE_SWEEP_MS);
    const deadline = setTimeout(() => fastify.server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    await app.close().finally(() => {
      clearInterval(sweep);
      clearTimeout(deadline);
    });
  }

  try {
    await app.listen({ port: settings.PORT, host: settings.HOST, backlog: LISTEN_BACKLOG_CONNECTIONS });
  } catch (error) {
    await close().catch(() => undefined);
    throw error;
  }
  const tails = app.get(LogTails);
  runtime.healthChecks.set('gateway', () => Promise.resolve(tails.status(ESSENTIAL_SOURCES).problems));
  return { close };
}
