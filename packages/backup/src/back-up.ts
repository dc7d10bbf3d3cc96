import { BACKENDS, LOGS } from '@duelog/contracts';
import { COMMITS_COLLECTION, FORMAT_VERSION, rawCollection } from '@duelog/event-store';
import { atOneMoment, type Cut, type Databases, readCut } from '@duelog/service-kit';
import { mongo } from 'mongoose';
import type { Summary } from './backup-file.js';
import { DOCUMENTS, FILE_VERSION, type Header, type Rows } from './frames.js';
import { writeBackupFile } from './write-file.js';

const FRAME_BYTES = 2 ** 20;

/** The commits that can hold the key of a nickname or an identity, and lose it later. No other commit ever changes. */
const NAMING_EVENTS = ['PlayerRegistered', 'PlayerRenamed', 'IdentityLinked'];

/** Saves all that cannot be rebuilt as it was at one moment, while play goes on. */
export function backUp(databases: Databases, path: string, signal: AbortSignal): Promise<Summary> {
  return atOneMoment(databases, (moment) => writeBackupFile(path, framesOf(databases, moment), signal));
}

async function* framesOf(
  databases: Databases,
  moment: mongo.CommandOperationOptions,
): AsyncGenerator<Header | Rows> {
  async function* copy(
    service: Rows['service'],
    collection: Rows['collection'],
    filter: object,
    options?: mongo.FindOptions,
  ) {
    const documents = rawCollection(databases[service], collection).find<Uint8Array>(filter, {
      raw: true,
      ...options,
    });
    for await (const rows of inFrames(documents)) yield { service, collection, rows };
  }
  const cut = await readCut(databases, moment);
  yield headerOf(cut);

  // MongoDB keeps a moment for five minutes. So what can change comes first, and the long logs do without it.
  for (const { service, collection } of DOCUMENTS) yield* copy(service, collection, {}, moment);
  yield* copy('accounts', COMMITS_COLLECTION, { 'events.type': { $in: NAMING_EVENTS } }, moment);
  for (const source of LOGS) {
    const lasting = { _id: { $lte: cut.logs[source].head }, 'events.type': { $nin: NAMING_EVENTS } };
    yield* copy(source, COMMITS_COLLECTION, lasting);
  }
}

function headerOf({ logs, checkpoints }: Cut): Header {
  const heads = LOGS.map((source) => [source, logs[source].head]);
  const reactedTo = BACKENDS.map((service) => {
    const sources = Object.entries(checkpoints[service]?.sources ?? {});
    return [service, Object.fromEntries(sources.map(([source, read]) => [source, read.reactedTo]))];
  });
  return {
    fileVersion: FILE_VERSION,
    formatVersion: FORMAT_VERSION,
    takenAt: new Date().toISOString(),
    heads: Object.fromEntries(heads) as Header['heads'],
    reactedTo: Object.fromEntries(reactedTo) as Header['reactedTo'],
  };
}

async function* inFrames(documents: AsyncIterable<Uint8Array>): AsyncGenerator<mongo.Binary[]> {
  let [rows, bytes] = [[] as mongo.Binary[], 0];
  for await (const document of documents) {
    rows.push(new mongo.Binary(document));
    bytes += document.length;
    if (bytes < FRAME_BYTES) continue;
    yield rows;
    [rows, bytes] = [[], 0];
  }
  if (rows.length > 0) yield rows;
}
