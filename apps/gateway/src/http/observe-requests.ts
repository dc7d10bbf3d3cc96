import { LATENCY_BUCKETS_SECONDS, type Runtime } from '@duelog/service-kit';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { Histogram } from 'prom-client';
import { actorOf } from '../callers/caller.js';

/** Times and logs each request by its route's pattern. A real URL can hold a nickname or a token. */
export function observeRequests(adapter: FastifyAdapter, { metrics, logger }: Runtime): void {
  const durations = new Histogram({
    name: 'duelog_http_request_duration_seconds',
    help: 'Requests that the gateway answered',
    labelNames: ['method', 'route', 'status'],
    buckets: LATENCY_BUCKETS_SECONDS,
    registers: [metrics.registry],
  });

  adapter.setOnResponseHook((request, reply, done) => {
    const labels = {
      method: request.method,
      route: request.routeOptions.url ?? 'none',
      status: reply.statusCode,
    };
    const durationMs = reply.elapsedTime;
    // How long a stream stayed open says nothing of speed.
    if (reply.getHeader('content-type') !== 'text/event-stream')
      durations.observe(labels, durationMs / 1_000);
    if (logger.isLevelEnabled('debug')) {
      const facts = {
        correlationId: request.id,
        actor: actorOf(request.caller),
        durationMs: Math.round(durationMs),
      };
      logger.debug({ service: 'gateway', ...labels, ...facts }, 'Answered');
    }
    done();
  });
}
