import { isDeepStrictEqual } from 'node:util';
import { type Event, type LogName, LOGS, ownerOf } from '@duelog/contracts';
import {
  emptyStream,
  foldCommit,
  type Folded,
  fromDocument,
  rawCollection,
  type Snapshot,
  snapshotName,
  snapshotPrefix,
  SNAPSHOTS_COLLECTION,
  type Stream,
  streamKey,
  upcastCommit,
} from '@duelog/event-store';
import { commitsOf } from '@duelog/service-kit';
import type { Connection } from 'mongoose';
import type { Check } from '../check.js';

const VERSIONS_PER_READ = 500;

/** Deciders start from snapshots, so a wrong one gives a wrong balance or seat while the log is right. */
export const snapshotsCheck: Check = {
  name: 'snapshots',
  invariant: 'Each snapshot equals a replay of its stream',
  unit: 'snapshots',
  async run({ databases, services }, findings) {
    for (const name of LOGS) {
      const streams = services.flatMap((service) => service.streams?.[name] ?? []);
      const snapshots = rawCollection<Snapshot>(databases[name], SNAPSHOTS_COLLECTION);
      // A stream's snapshots come in order, so each replay goes on from the one before.
      let last: { of: string; folded: Folded<unknown> } | undefined;
      for await (const snapshot of snapshots.find().sort({ _id: 1 })) {
        const { _id, version, position, state } = snapshot;
        const of = snapshotName(snapshot);
        const stream = streams.find((each) => of.startsWith(snapshotPrefix(each)));
        if (!stream) continue;
        const id = of.slice(snapshotPrefix(stream).length);
        const from =
          last?.of === of && last.folded.version <= version ? last.folded : emptyStream(stream, id);
        const folded = await fold(databases[name], name, stream, id, from, version);
        last = { of, folded };
        const saved = { version, position, state: JSON.parse(state) as unknown };
        if (!isDeepStrictEqual(saved, JSON.parse(JSON.stringify(folded))))
          findings.violation(
            `The snapshot ${_id} of ${name} differs from its commits. Delete it while ${ownerOf(name)} is stopped.`,
          );
        findings.checked++;
      }
    }
  },
};

async function fold(
  database: Connection,
  log: LogName,
  stream: Stream<unknown, Event>,
  id: string,
  folded: Folded<unknown>,
  version: number,
): Promise<Folded<unknown>> {
  for (let read = folded.version; read < version && read === folded.version; read += VERSIONS_PER_READ) {
    const length = Math.min(VERSIONS_PER_READ, version - read);
    const keys = Array.from({ length }, (_, index) => streamKey(stream.name, id, read + index + 1));
    const documents = await commitsOf(database)
      .find({ keys: { $in: keys } }, { projection: { attachment: 0 } })
      .toArray();
    for (const document of documents.sort((a, b) => a._id - b._id))
      folded = foldCommit(stream, id, folded, upcastCommit(log, fromDocument(document)));
  }
  return folded;
}
