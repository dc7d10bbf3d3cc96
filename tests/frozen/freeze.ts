// npm run freeze [-- <name>]: plays on a fresh stack, and saves its data, a backup and its answers as a sample.
import assert from 'node:assert/strict';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASES, eventSchemas, LOGS } from '@duelog/contracts';
import { FORMAT_VERSION } from '@duelog/event-store';
import { startKafka, startMongoDb } from '@duelog/local-stack';
import { mongo } from 'mongoose';
import { connect } from '../support/api.js';
import { removeFolder, ROOT, runDuelog, startDuelog, temporaryFolder } from '../support/index.js';
import { rawHttp } from '../support/raw-http.js';
import { Workload, workloadSettings } from '../support/workload/workload.js';
import { saveImage } from './image.js';
import { playMishaps } from './mishaps.js';

const MAX_ROUNDS = 5;
/** These change with the clock. */
const PASSING_FIELDS = new Set(['online', 'trainingPoints', 'nextTrainingPointAt']);

const sample = join(ROOT, 'tests/frozen', process.argv[2] ?? `format-${FORMAT_VERSION}`);
if (existsSync(`${sample}.backup`)) {
  console.error(`${sample}.* exists. Give another name, or delete it if no release holds it.`);
  process.exit(1);
}

const folder = temporaryFolder();
const [mongodb, kafka] = await Promise.all([
  startMongoDb({ folder }),
  startKafka({ folder: join(folder, 'kafka') }),
]);
const client = new mongo.MongoClient(mongodb.url);
const duelog = await startDuelog({
  env: { ...workloadSettings(folder), MONGODB_URL: mongodb.url, KAFKA_BROKERS: kafka.brokers },
});

async function missingEventTypes(): Promise<string[]> {
  const ofEach = Object.entries(eventSchemas).map(async ([source, schemas]) => {
    const stored = await client
      .db(`${duelog.namespace}_${source}`)
      .collection('commits')
      .distinct('events.type');
    return Object.keys(schemas).filter((type) => !stored.includes(type));
  });
  return (await Promise.all(ofEach)).flat();
}

try {
  const workload = new Workload(duelog, 'frozen');
  const table = await workload.addTable();
  // Closing a last stream makes PlayerLeft, in time.
  const stream = await rawHttp(duelog.url).listen('/me/events', { as: (await table.guest()).token });
  await stream.heard('state');
  stream.close();
  await playMishaps(connect(duelog));
  for (let round = 1; (await missingEventTypes()).length > 0; round++) {
    assert(round <= MAX_ROUNDS, `No step of the workload makes ${await missingEventTypes()}. Add one.`);
    console.log(`Round ${round}: still missing ${(await missingEventTypes()).join(', ')}`);
    await workload.playEveryStep();
  }
  await workload.verify();

  const { admin, logIn } = connect(duelog);
  const matches = await admin.readAll('/matches');
  const tournaments = await admin.readAll('/tournaments');
  const paths = [
    '/players?limit=100',
    '/seasons',
    '/site',
    '/admin/site',
    '/admin/keys',
    '/admin/merges',
    '/admin/voids',
    '/boards/classic',
    ...tournaments.flatMap(({ id, round }) =>
      ['', '/standings', ...(round > 0 ? [`/rounds/${round}`] : [])].map(
        (part) => `/tournaments/${id}${part}`,
      ),
    ),
    ...['overall', 'classic', 'stefamon', 'jedi-vs-sith'].map((board) => `/leaderboards/${board}?limit=100`),
    ...matches.map(({ id }) => `/matches/${id}`),
    ...matches
      .filter(({ kind }) => kind === 'hosted')
      .flatMap(({ id }) => ['table', 'table?turn=1', 'moves'].map((part) => `/matches/${id}/${part}`)),
  ];
  const ownPaths = ['/me', '/me/ledger?limit=100', '/me/stefamons', '/me/character'];
  const answers = [];
  for (const path of paths) answers.push({ path, body: await admin.read(path) });
  for (const { id, nickname } of table.players) {
    const player = await logIn(nickname);
    for (const path of [...ownPaths, `/players/${id}/matches?limit=100`])
      answers.push({ path, nickname, body: await player.read(path) });
  }

  const backup = await runDuelog(['backup', `${sample}.backup`], { env: duelog.env });
  assert.equal(backup.code, 0, backup.stderr);
  chmodSync(`${sample}.backup`, 0o644);
  await duelog.halt();
  await saveImage(duelog, `${sample}.image.gz`, { databases: DATABASES, logs: LOGS });
  const lines = answers.map((answer) =>
    JSON.stringify(answer, (field, value) => (PASSING_FIELDS.has(field) ? undefined : value)),
  );
  writeFileSync(`${sample}.jsonl`, `${lines.join('\n')}\n`);
  console.log(`Froze ${matches.length} matches and ${answers.length} answers as ${sample}.*`);
} finally {
  await duelog.stop();
  await client.close();
  await Promise.all([mongodb.kill(), kafka.kill()]);
  removeFolder(folder);
}
