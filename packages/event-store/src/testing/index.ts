import { randomUUID } from 'node:crypto';
import { Watermark } from '@duelog/async';
import { CommitLog } from '../commit-log.js';
import { connectDatabase } from '../database.js';
import { emptyStream, foldCommit } from '../stream.js';

const PROFILE_BYTES = 64 * 2 ** 20;

export const GIVEN_AT = '2026-01-01T00:00:00.000Z';

/** The state that some events leave, each as its own commit: the "given" of a decider's test. */
export function given(stream, id, ...events) {
  const fold = (folded, event, index) =>
    foldCommit(stream, id, folded, { position: index + 1, at: GIVEN_AT, events: [event] });
  return events.flat().reduce(fold, emptyStream(stream, id)).state;
}

/** Real databases under a namespace of their own, which `close` drops. */
export class ScratchDatabases {
  namespace = `test-${randomUUID().slice(0, 8)}`;
  #connections = [];

  /** Each call gives a new connection, as another replica would have. */
  async connect(name) {
    const connection = await connectDatabase(process.env.MONGODB_URL, `${this.namespace}_${name}`);
    this.#connections.push(connection);
    return connection;
  }

  async openLog(name) {
    return CommitLog.open(name, await this.connect(name));
  }

  async close() {
    for (const connection of this.#connections.splice(0)) {
      await connection.dropDatabase();
      await connection.close();
    }
  }
}

export function draftOf(events, fields = {}) {
  const header = {
    at: new Date().toISOString(),
    actor: 'system',
    cause: 'test',
    correlationId: randomUUID(),
  };
  return { ...header, events, keys: [], ...fields };
}

/** A small, valid event of accounts' log. */
export function coins(playerId, cents, balanceCents = 0) {
  return { type: 'WalletChanged', data: { playerId, cents, balanceCents, reason: 'adjustment' } };
}

/** Runs with the machine's clock, and can jump ahead of it. */
export class TestClock {
  #skipped = new Watermark();

  nowMs() {
    return Date.now() + this.#skipped.position;
  }

  async pause(durationMs, signal) {
    const untilMs = this.nowMs() + durationMs;
    while (!signal?.aborted && this.nowMs() < untilMs) {
      await this.#skipped.reaches(this.#skipped.position + 1, untilMs - this.nowMs(), signal);
    }
  }

  /** Wakes whatever falls due meanwhile. */
  skip(durationMs) {
    this.#skipped.raise(this.#skipped.position + durationMs);
  }
}

/** How many index keys or documents MongoDB reads in one database while `work` runs, by its own profiler. */
export async function readsDuring(database, work) {
  await database.createCollection('system.profile', { capped: true, size: PROFILE_BYTES });
  const ts = { $gte: new Date() };
  await database.command({ profile: 2 });
  await work().finally(() => database.command({ profile: 0 }));
  const reads = { $sum: { $max: ['$keysExamined', '$docsExamined'] } };
  const total = await database
    .collection('system.profile')
    .aggregate([{ $match: { ts } }, { $group: { _id: null, reads } }], { readConcern: { level: 'local' } })
    .next();
  return total.reads;
}
