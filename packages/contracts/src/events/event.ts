import type { z } from 'zod';
import type { Source } from '../services.js';
import { accountsEvents } from './accounts.events.js';
import { battlesEvents } from './battles.events.js';
import { matchmakingEvents } from './matchmaking.events.js';

/** Events are permanent: a change adds an optional field, or a new version with an upcaster. */
export const eventSchemas = {
  accounts: accountsEvents,
  matchmaking: matchmakingEvents,
  battles: battlesEvents,
};

type Schemas = typeof accountsEvents & typeof matchmakingEvents & typeof battlesEvents;

export type EventType = keyof Schemas;
export type EventTypeIn<Log extends Source> = Log extends Source
  ? Extract<keyof (typeof eventSchemas)[Log], EventType>
  : never;
export type EventData<Type extends EventType> = z.infer<Schemas[Type]>;

export type Event<Type extends EventType = EventType> = {
  [Each in Type]: { type: Each; data: EventData<Each> };
}[Type];

export type AccountsEvent = Event<EventTypeIn<'accounts'>>;
export type MatchmakingEvent = Event<EventTypeIn<'matchmaking'>>;
export type BattlesEvent = Event<EventTypeIn<'battles'>>;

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

/** An event together with where and when it was committed. */
export type Recorded<Type extends EventType = EventType> = Event<Type> &
  Pick<Commit, 'position' | 'at' | 'correlationId'> & { source: Source };

/** The schema of an event's data, or `undefined` for a type that this release does not know. */
export function schemaOf(source: Source, type: string): z.ZodType | undefined {
  const schemas: Record<string, z.ZodType> = eventSchemas[source];
  return Object.hasOwn(schemas, type) ? schemas[type] : undefined;
}

/** The events of some commits, in order, each with its commit's position and time. */
export function recordedEvents(source: Source, commits: readonly Commit[]): Recorded[] {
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
