import type { Running, Runtime } from '@duelog/service-kit';

export function start(_runtime: Runtime): Promise<Running> {
  return Promise.reject(new Error('The ranking service is not written yet.'));
}
