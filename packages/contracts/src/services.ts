import type { z } from 'zod';
import { manifest } from './manifest.js';

// What follows from the manifest.

type Entries = typeof manifest;
type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type Logs = Intersection<Entries[Service]['logs']>;

export type Service = keyof Entries;
/** The services that the gateway calls. Each has a database, with its views. */
export type Backend = Exclude<Service, 'gateway'>;
export type LogName = keyof Logs;
export type EventSchemas = Intersection<Logs[LogName]>;
export type EventType = keyof EventSchemas;
export type EventTypeIn<Log extends LogName> = Log extends LogName
  ? Extract<keyof Logs[Log], EventType>
  : never;

export interface ServiceEntry {
  /** The schema of each event, by log. Each log has a database and a topic of its name; the first shares the service's. */
  logs: Partial<Record<LogName, Record<string, z.ZodType>>>;
  /** What its views and reactions take. It does not start if its decorators say otherwise. */
  subscribes: { [Log in LogName]?: readonly EventTypeIn<Log>[] };
  /** What its reactions to an event may commit. The waits go by this, so a reaction that commits anything else fails. */
  causes?: { [Type in EventType]?: readonly EventType[] };
  /** Its collections that no replay can bring back, which a backup must hold. */
  documents?: readonly string[];
  /** The settings that it cannot start without, beside those that every service needs. */
  secrets?: readonly `DUELOG_${string}`[];
  /** Play goes on without it, so pushes are not held back while it is down. */
  optional?: boolean;
  /**
   * A deployment may leave it out, and its log is then empty. No command of another service waits for it, so its own
   * routes let it catch up first.
   */
  addOn?: boolean;
}

export const MANIFEST: Record<Service, ServiceEntry> = manifest;

const keysOf = <Key extends string>(record: Partial<Record<Key, unknown>>) => Object.keys(record) as Key[];

export const SERVICES = keysOf(MANIFEST);
export const BACKENDS = SERVICES.filter((service) => service !== 'gateway');
export const LOGS = SERVICES.flatMap(logsOf);
/** Each is `<namespace>_<name>` in MongoDB. */
export const DATABASES = [...new Set([...BACKENDS, ...LOGS])];

/** The schema of each event, by log and type. */
export const eventSchemas = Object.fromEntries(
  SERVICES.flatMap((service) => Object.entries(MANIFEST[service].logs)),
) as Record<LogName, Record<string, z.ZodType>>;

export function logsOf(service: Service): LogName[] {
  return keysOf(MANIFEST[service].logs);
}

/** The logs that a service reads. */
export function sourcesOf(service: Service): LogName[] {
  return keysOf(MANIFEST[service].subscribes);
}

export function ownerOf(log: LogName): Backend {
  return BACKENDS.find((service) => log in MANIFEST[service].logs)!;
}

export function isAddOnLog(log: LogName): boolean {
  return MANIFEST[ownerOf(log)].addOn ?? false;
}

export function typesIn(log: LogName): EventType[] {
  return Object.keys(eventSchemas[log]) as EventType[];
}

export function subscribedTypes(service: Service, log: LogName): readonly EventType[] {
  return MANIFEST[service].subscribes[log] ?? [];
}

/** What a service may commit because of these events. */
export function causedBy(service: Service, types: readonly EventType[]): EventType[] {
  return [...new Set(types.flatMap((type) => MANIFEST[service].causes?.[type] ?? []))];
}

/** Throws unless a service's code subscribes to exactly what the manifest says. */
export function requireSubscriptions(
  service: Service,
  handlers: readonly { source: LogName; types: readonly string[] }[],
): void {
  const handled = handlers.flatMap(({ source, types }) => types.map((type) => `${source}/${type}`));
  const listed = sourcesOf(service).flatMap((log) =>
    subscribedTypes(service, log).map((type) => `${log}/${type}`),
  );
  const faults = [
    ...handled
      .filter((event) => !listed.includes(event))
      .map((event) => `it handles ${event}, which is not listed`),
    ...listed.filter((event) => !handled.includes(event)).map((event) => `nothing in it handles ${event}`),
  ];
  if (faults.length > 0) throw new Error(`The manifest is wrong about ${service}: ${faults.join('; ')}.`);
}
