/** The services that keep a log. */
export const SOURCES = ['accounts', 'matchmaking', 'battles'] as const;
export type Source = (typeof SOURCES)[number];

/** The services that the gateway calls. */
export const BACKENDS = [...SOURCES, 'ranking'] as const;
export type Backend = (typeof BACKENDS)[number];

export const SERVICES = [...BACKENDS, 'gateway'] as const;
export type Service = (typeof SERVICES)[number];

export function isSource(service: Service): service is Source {
  return SOURCES.some((source) => source === service);
}
