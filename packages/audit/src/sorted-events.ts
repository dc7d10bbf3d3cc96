import {
  type Event,
  type EventType,
  type EventTypeIn,
  type LogName,
  readEvents,
  type StoredEvent,
} from '@duelog/contracts';
import { commitsOf } from '@duelog/service-kit';
import type { Evidence } from './check.js';

/** An event, filed under the player or match that it concerns. */
export type Filed<Type extends EventType> = Event<Type> & { id: string; source: LogName; position: number };

/**
 * The events of some types within the cut, by the id at the first of `idPaths` in their data and then in the log's order.
 * An event that names several ids comes once for each. MongoDB does the sorting, on disk if need be.
 * Loadouts and profiles are left out.
 */
export async function* sortedEvents<Log extends LogName, const Type extends EventTypeIn<Log>>(
  { databases, cut }: Evidence,
  source: Log,
  types: readonly Type[],
  ...idPaths: string[]
): AsyncIterable<Filed<Type>> {
  const ofTypes = { 'events.type': { $in: types } };
  const pipeline = [
    { $match: { _id: { $lte: cut.logs[source].head }, ...ofTypes } },
    { $project: { events: 1 } },
    { $unwind: { path: '$events', includeArrayIndex: 'index' } },
    { $match: ofTypes },
    {
      $project: {
        id: { $ifNull: [...idPaths.map((path) => `$events.data.${path}`), null] },

        position: '$_id',
        index: 1,
        type: '$events.type',
        version: '$events.version',
        data: '$events.data',
      },
    },
    { $unset: ['data.sides.loadout', 'data.profile'] },
    { $unwind: '$id' },
    { $match: { id: { $type: 'string' } } },
    { $sort: { id: 1, position: 1, index: 1 } },
  ];
  const rows = commitsOf(databases[source]).aggregate<StoredEvent & { id: string; position: number }>(
    pipeline,
    { allowDiskUse: true },
  );
  for await (const { id, position, ...stored } of rows) {
    for (const event of readEvents(source, { position, events: [stored] }))
      yield { ...event, id, source, position } as Filed<Type>;
  }
}

/** Merges sorted events, and gives all those of one id together. */
export async function* grouped<Item extends { id: string }>(
  ...sorted: AsyncIterable<Item>[]
): AsyncGenerator<[id: string, Item[]]> {
  const readers = sorted.map((events) => events[Symbol.asyncIterator]());
  const next = async (reader: AsyncIterator<Item>) => (await reader.next()).value as Item | undefined;
  const fronts: (Item | undefined)[] = await Promise.all(readers.map(next));
  for (;;) {
    const [id] = fronts.flatMap((front) => front?.id ?? []).sort();
    if (id === undefined) return;
    const group: Item[] = [];
    for (const [index, reader] of readers.entries()) {
      for (let front = fronts[index]; front?.id === id; front = fronts[index] = await next(reader))
        group.push(front);
    }
    yield [id, group];
  }
}

export function ofType<Item extends { type: string }, Type extends Item['type']>(events: Item[], type: Type) {
  return events.filter((event): event is Extract<Item, { type: Type }> => event.type === type);
}

/** Such as `battles/17, battles/21`. */
export function placesOf(...events: { source: LogName; position: number }[]): string {
  return events.map(({ source, position }) => `${source}/${position}`).join(', ');
}
