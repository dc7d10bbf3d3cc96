import type { Service } from '@duelog/contracts';
import type { Running, Runtime, ServiceDefinition } from '@duelog/service-kit';

/** What the `main.ts` of each service exports. */
export interface App {
  start: (runtime: Runtime) => Promise<Running>;
  /** The gateway has none. */
  service?: ServiceDefinition;
}

/** `#services/<name>` is the workspace in a checkout, and its bundle once built, so no list of apps is kept here. */
export function loadApp(service: Service): Promise<App> {
  return import(`#services/${service}`) as Promise<App>;
}
