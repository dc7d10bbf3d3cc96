// For a moment, a new primary's majority reads lack the last writes that the old one acknowledged (MongoDB's
// SERVER-53813). So these kill the primary while its acknowledgement is on the way to the service, which still gets it.
import assert from 'node:assert/strict';
import { rawCollection, withSnapshot } from '@duelog/event-store';
import type { Connection } from 'mongoose';
import { waitUntil } from '../support/index.js';
import type { Link } from '../support/loopback-proxy.js';
import { oneBattle } from '../support/workload/match.steps.js';
import type { Fault } from './fault.js';
import { commandOf, documentOf, generationWritten, isAcknowledgement, isFrom } from './mongodb-wire.js';

const MAX_BATTLES = 20;
const ELECTION_TIMEOUT_MS = 90_000;

export const FAILOVER = 'fail over at an acknowledgement';

interface Write {
  name: string;
  /** The service's commands to wait for, in order. The kill comes with the answer to the last. */
  steps: ((link: Link) => unknown)[];
  /** Where to find what the first of them wrote. */
  traceOf(command): { collection: string; filter: object };
}

const writesTo = (name: string, collection: string) => (link: Link) =>
  commandOf(link).name === name && commandOf(link).collection === collection && documentOf(link.request);

const COMMIT: Write = {
  name: 'commit',
  steps: [writesTo('insert', 'commits')],
  traceOf: ({ documents }) => ({ collection: 'commits', filter: { _id: documents.at(-1)._id } }),
};

const BATCH: Write = {
  name: 'batch',
  steps: [
    (link) => commandOf(link).name === 'bulkWrite' && generationWritten(link) && documentOf(link.request),
    (link) => commandOf(link).name === 'commitTransaction',
  ],
  traceOf: ({ ops }) => ({
    collection: 'checkpoints',
    filter: { revision: { $gte: ops[0].updateMods.revision } },
  }),
};

/** Reads in both of the services' ways, as another replica would, at the new primary's first moment. */
async function requireFound(connection: Connection, { collection, filter }: ReturnType<Write['traceOf']>) {
  const find = (options = {}) => rawCollection(connection, collection).findOne(filter, options);
  const firstAnswer = (read: () => Promise<unknown>) =>
    waitUntil('MongoDB to answer', ELECTION_TIMEOUT_MS, () => read().then(Array.of, () => undefined));
  const found = await Promise.all([
    firstAnswer(find),
    firstAnswer(() => withSnapshot(connection, (at) => at(find))),
  ]);
  assert(
    found.flat().every(Boolean),
    `A read after the failover lacks ${JSON.stringify(filter)} in ${collection}.`,
  );
}

const failoverAt = (write: Write, service: string): Fault => ({
  kind: FAILOVER,
  target: `${write.name} of ${service}`,
  async strike({ rig, probe }) {
    const { network, mongodb } = rig;
    const database = rig.database(service);
    const awaited = [...write.steps];
    let trace;
    const killed = new Promise<(typeof mongodb.members)[number]>((resolve) => {
      const stopWatching = network.watch((link, port, answer) => {
        if (!answer || !isFrom(link, database.name) || !awaited[0](link) || !isAcknowledgement(answer))
          return;
        trace ??= write.traceOf(documentOf(link.request));
        awaited.shift();
        if (awaited.length > 0) return;
        stopWatching();
        const primary = mongodb.members[network.ports.mongodb.indexOf(port)];
        resolve(primary.kill().then(() => primary));
      });
    });
    // In case no other table makes such a write.
    const play = async () => {
      for (let battles = 0; awaited.length > 0; battles++) {
        assert(battles < MAX_BATTLES, `The proxy saw no ${write.name} of ${service} in ${battles} battles.`);
        await oneBattle(probe);
      }
    };
    const playing = play();
    await Promise.race([killed, playing]);
    const primary = await killed;
    // The others stand for election seconds before it can.
    return () => Promise.all([requireFound(database, trace), playing, primary.start()]);
  },
});

export const failoverAtBatch = (service: string) => failoverAt(BATCH, service);
export const failoverAtCommit = (service: string) => failoverAt(COMMIT, service);
