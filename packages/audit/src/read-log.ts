import { type Commit, type LogName, type PublishedCommit, readEvents } from '@duelog/contracts';
import { fromDocument, MAX_COMMITS_PER_READ, upcastCommit } from '@duelog/event-store';
import { commitsOf, type Databases } from '@duelog/service-kit';
import type { Connection } from 'mongoose';

/** The commits in a span of a stored log, as they were written, in batches. A gap is passed over. */
export async function* readStoredLog(
  database: Connection,
  after: number,
  upTo = Infinity,
): AsyncGenerator<PublishedCommit[]> {
  for (;;) {
    const documents = await commitsOf(database)
      .find({ _id: { $gt: after, $lte: upTo } }, { projection: { keys: 0, fingerprint: 0, attachment: 0 } })
      .sort({ _id: 1 })
      .limit(MAX_COMMITS_PER_READ)
      .batchSize(MAX_COMMITS_PER_READ + 1)
      .toArray();
    const last = documents.at(-1);
    if (!last) return;
    yield documents.map(fromDocument).map(({ keys, ...commit }) => commit);
    after = last._id;
  }
}

/** The same, with each event in its latest version. */
export async function* readLog(
  databases: Databases,
  log: LogName,
  after: number,
  upTo?: number,
): AsyncGenerator<Commit[]> {
  for await (const commits of readStoredLog(databases[log], after, upTo))
    yield commits.map((commit) => upcastCommit(log, commit));
}

/** The events of the commits in one player's stream. */
export async function* eventsOfPlayer({ accounts }: Databases, playerId: string) {
  const stream = { keys: { $elemMatch: { $gt: `player/${playerId}/`, $lt: `player/${playerId}0` } } };
  for await (const { _id, events } of commitsOf(accounts).find(stream, { projection: { events: 1 } }))
    yield* readEvents('accounts', { position: _id, events });
}
