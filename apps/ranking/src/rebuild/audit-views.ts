import { isDeepStrictEqual } from 'node:util';
import {
  type Checkpoint,
  Checkpoints,
  CHECKPOINTS_COLLECTION,
  collectionName,
  Views,
} from '@duelog/event-log';
import { rawCollection } from '@duelog/event-store';
import type { ViewsAudit } from '@duelog/service-kit';
import type { mongo } from 'mongoose';
import { Editions, editionView } from '../views/editions.js';
import { storedGeneration } from '../views/generation.js';
import { type HistogramRow, histogramsView } from '../views/histograms.view.js';
import { progressView, readProgress } from '../views/progress.view.js';
import { rankingViews } from '../views/ranking.views.js';

import { Replay, type ReplayOptions } from './replay.js';

export type AuditOptions = ViewsAudit & Pick<ReplayOptions, 'maxStandingsHeld'>;

/**
 * Replays the logs into a scratch generation, and compares that with the serving generation at one moment, so
 * matches may go on meanwhile. Gives the first difference in each view: none, if replay equals live.
 * Gives undefined while the views are still a draft, which serves nothing, or have yet to apply an amendment.
 */
export async function auditViews({
  serving,
  scratch,
  ...options
}: AuditOptions): Promise<string[] | undefined> {
  const served = new Views(serving, rankingViews);
  const start = await new Checkpoints(serving).read();
  const { generation } = start;
  const edition = await new Editions(served).of(generation);
  if (!edition) return undefined;

  const replay = new Replay({ ...options, views: served, generation: scratch, mendRows: Infinity });
  try {
    // MongoDB keeps a snapshot for five minutes, so the long part comes first.
    await replay.fill(start);
    return await serving.getClient().withSession({ snapshot: true }, async (session) => {
      const snapshot = { session, readConcern: { level: 'snapshot' } } as const;
      const live = await rawCollection<Checkpoint>(serving, CHECKPOINTS_COLLECTION).findOne(
        { _id: start._id },
        snapshot,
      );
      if (live?.generation !== generation) throw new Error('Ranking was rebuilt meanwhile. Audit it again.');
      const { pendingFrom } = await readProgress(
        storedGeneration(served, generation, (query) => query(snapshot)),
      );
      await replay.advanceTo(live);
      if (pendingFrom !== null || replay.progress.pendingFrom !== null) return undefined;

      const differences: string[] = [];
      for (const view of rankingViews.filter((view) => view !== editionView && view !== progressView)) {
        const rowsIn = (wanted: number, reading?: mongo.FindOptions) => {
          const rows = rawCollection(serving, collectionName(view, wanted)).find(
            {},
            { sort: { _id: 1 }, ...reading },
          );
          return view === histogramsView ? withoutZeros(rows) : rows;
        };
        const difference = await firstDifference(rowsIn(generation, snapshot), rowsIn(scratch));
        if (difference) differences.push(`${view.name}: ${difference}`);
      }
      return differences;
    });
  } finally {
    await replay.close();
  }
}

type Rows = AsyncIterable<mongo.Document>;

/** A count that went up and came down again stays as a zero, which a replay never writes. */
async function* withoutZeros(rows: Rows): Rows {
  for await (const { _id, counts } of rows as AsyncIterable<HistogramRow>) {
    const held = Object.entries(counts).filter(([, players]) => players !== 0);
    if (held.length > 0) yield { _id, counts: Object.fromEntries(held) };
  }
}

async function firstDifference(served: Rows, replayed: Rows): Promise<string | undefined> {
  const readers = [served, replayed].map((rows) => rows[Symbol.asyncIterator]());
  try {
    for (;;) {
      const [one, other] = (await Promise.all(readers.map((reader) => reader.next()))).map(
        ({ done, value }) => (done ? null : value),
      );
      if (!one && !other) return undefined;
      if (!isDeepStrictEqual(one, other))
        return `serves ${JSON.stringify(one)}, but replay gives ${JSON.stringify(other)}`;
    }
  } finally {
    for (const reader of readers) await reader.return?.();
  }
}
