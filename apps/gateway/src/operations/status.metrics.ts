import type { Status } from '@duelog/contracts';
import { Gauge, type Registry } from 'prom-client';

const MAX_PROBLEM_LENGTH = 300;

/**
 * Exports what `/admin/status` shows. Only the gateway can compare a reader's position with the head of the
 * store itself, so only its lag counts the commits that have not reached Kafka either.
 */
export function exportStatus(registry: Registry, readStatus: () => Promise<Status>): void {
  let reading: Promise<Status> | undefined;
  const services = async () =>
    (await (reading ??= readStatus().finally(() => (reading = undefined)))).services;

  new Gauge({
    name: 'duelog_service_healthy',
    help: '1 if the service answers and reports no problem',
    labelNames: ['service'],
    registers: [registry],
    async collect() {
      for (const { service, healthy } of await services()) this.set({ service }, Number(healthy));
    },
  });

  new Gauge({
    name: 'duelog_service_problem',
    help: '1 for each problem that a service reports now, such as a failing chore or rebuild, with its cause',
    labelNames: ['service', 'problem'],
    registers: [registry],
    async collect() {
      const statuses = await services();
      this.reset();
      for (const { service, problems } of statuses) {
        for (const problem of problems)
          this.set({ service, problem: problem.slice(0, MAX_PROBLEM_LENGTH) }, 1);
      }
    },
  });

  new Gauge({
    name: 'duelog_lag_commits',
    help: 'Commits of a source that a service has yet to apply; absent while either does not answer',
    labelNames: ['service', 'source'],
    registers: [registry],
    async collect() {
      const statuses = await services();
      this.reset();
      for (const { service, sources } of statuses) {
        for (const { source, lag } of sources) if (lag !== null) this.set({ service, source }, lag);
      }
    },
  });
}
