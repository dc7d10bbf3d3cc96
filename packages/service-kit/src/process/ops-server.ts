import { once } from 'node:events';
import { createServer } from 'node:http';
import { messageOf } from '@duelog/async';
import { collectDefaultMetrics } from 'prom-client';
import { SettingsError } from '../settings/read-settings.js';
import type { Runtime } from './runtime.js';

/** Serves one process's health and metrics, for an orchestrator and for Prometheus. */
export async function startOpsServer(runtime: Runtime, port: number): Promise<{ close(): void }> {
  const { registry } = runtime.metrics;
  collectDefaultMetrics({ register: registry });

  async function answer(path: string | undefined): Promise<[status: number, type: string, body: string]> {
    if (path === '/metrics') return [200, registry.contentType, await registry.metrics()];
    if (path === '/health/live') return [200, 'text/plain', 'live\n'];
    if (path !== '/health/ready')
      return [404, 'text/plain', 'Try /health/live, /health/ready or /metrics.\n'];
    const problems = await runtime.problems();
    return [problems.length > 0 ? 503 : 200, 'text/plain', `${problems.join('\n') || 'ready'}\n`];
  }

  const server = createServer((request, response) => {
    answer(request.url?.split('?')[0]).then(
      ([status, type, body]) => response.writeHead(status, { 'content-type': type }).end(body),
      (error) => response.writeHead(503).end(messageOf(error)),
    );
  });
  await once(server.listen(port, runtime.settings.HOST), 'listening').catch((error) => {
    throw new SettingsError(`DUELOG_OPS_PORT cannot be used: ${messageOf(error)}`);
  });
  return { close: () => server.close().closeAllConnections() };
}
