import type { z } from 'zod';
import {
  type EventSchemas,
  eventSchemas,
  type EventType,
  type EventTypeIn,
  type LogName,
} from '../services.js';
import { upcast, versionOf } from './versions.js';

export type EventData<Type extends EventType> = z.infer<EventSchemas[Type]>;

export type Event<Type extends EventType = EventType> = {
  [Each in Type]: { type: Each; data: EventData<Each> };
}[Type];

export type AccountsEvent = Event<EventTypeIn<'accounts'>>;
export type MatchmakingEvent = Event<EventTypeIn<'matchmaking'>>;
export type BattlesEvent = Event<EventTypeIn<'battles'>>;
export type MovesEvent = Event<EventTypeIn<'moves'>>;
export type TournamentsEvent = Event<EventTypeIn<'tournaments'>>;

/** One append to a log, as its readers see it. */
export interface Commit<Held extends Event = Event> {
  /** Its place in the log: 1, 2, 3, with no gaps. */
  position: number;
  at: string;
  /** `player/<id>`, `referee`, `admin`, `anonymous`, or `system` for reactions and timers. */
  actor: string;
  /** The command or timer that made it, or `<source>/<position>` of the commit that it reacts to. */
  cause: string;
  /** The same from a request to its last reaction. */
  correlationId: string;
  events: Held[];
}

/** An event as it was written, in MongoDB and on Kafka alike. Only `readEvents` makes an `Event` of it. */
export interface StoredEvent {
  type: string;
  /** 1 where it is absent. */
  version?: number;
  data: unknown;
}

export type PublishedCommit = Omit<Commit, 'events'> & { events: StoredEvent[] };

/** An event together with where and when it was committed. */
export type Recorded<Type extends EventType = EventType> = Event<Type> &
  Pick<Commit, 'position' | 'at' | 'correlationId'> & { source: LogName };

/** The schema of an event's data, or `undefined` for a type that this release does not know. */
export function schemaOf(source: LogName, type: string): z.ZodType | undefined {
  const schemas = eventSchemas[source];
  return Object.hasOwn(schemas, type) ? schemas[type] : undefined;
}

/** A new event, stamped with its version. Throws if it does not fit its schema: it would be permanent. */
export function writeEvent(log: LogName, { type, data }: Event): StoredEvent {
  const schema = schemaOf(log, type);
  const error = schema ? schema.safeParse(data).error?.message : 'its log has no such type';
  if (!schema || error) throw new Error(`${log} made a malformed ${type}: ${error}`);
  return { type, version: versionOf(schema), data };
}

/**
 * A commit's events in their latest versions. It leaves out the types that this release does not know or the reader
 * does not want, so only what a reader cares about can stop it.
 */
export function readEvents(
  log: LogName,
  { position, events }: Pick<PublishedCommit, 'position' | 'events'>,
  wanted?: readonly string[],
): Event[] {
  return events.flatMap(({ type, version = 1, data }) => {
    const schema = schemaOf(log, type);
    if (!schema || (wanted && !wanted.includes(type))) return [];
    if (version > versionOf(schema))
      throw new Error(`${type} at ${log}/${position} comes from a newer Duelog. Upgrade this one.`);
    return { type, data: upcast(schema, version, data) } as Event;
  });
}

/** The events of some commits, in order, each with its commit's position and time. */
export function recordedEvents(source: LogName, commits: readonly Commit[]): Recorded[] {
  return commits.flatMap(({ position, at, correlationId, events }) =>
    events.map(({ type, data }) => ({ type, data, source, position, at, correlationId }) as Recorded),
  );
}

export function findEvent<Type extends EventType>(
  events: readonly Event[],
  type: Type,
): EventData<Type> | undefined {
  return events.find((event) => event.type === type)?.data as EventData<Type> | undefined;
}
