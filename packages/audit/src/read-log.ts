import type { Commit } from '@duelog/contracts';
import { fromDocument, MAX_COMMITS_PER_READ } from '@duelog/event-store';
import { commitsOf } from '@duelog/service-kit';
import type { Connection } from 'mongoose';

/** The commits in a span of a stored log, as they are published, in batches. A gap is passed over. */
export async function* readLog(
  database: Connection,
  after: number,
  upTo = Infinity,
): AsyncGenerator<Commit[]> {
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
