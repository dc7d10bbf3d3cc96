import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION } from '@duelog/event-store';
import { afterAll, expect, test } from '@jest/globals';
import { loadImage } from '../frozen/image.js';
import { connect, uniqueName } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { dropDatabases, dropTopics } from '../support/drop-namespace.js';
import { removeFolder, ROOT, runDuelog, startDuelog, temporaryFolder } from '../support/index.js';
import { workloadSettings } from '../support/workload/workload.js';

const FROZEN = join(ROOT, 'tests/frozen');
const samples = readdirSync(FROZEN).flatMap((name) => /^(.*)\.backup$/.exec(name)?.[1] ?? []);
const folder = temporaryFolder();
afterAll(() => removeFolder(folder));

test('the present format has a frozen sample', () => {
  expect(samples).toContain(`format-${FORMAT_VERSION}`);
});

async function restoreBackup(env, sample) {
  expect(await runDuelog(['restore', join(FROZEN, `${sample}.backup`)], { env })).toMatchObject({ code: 0 });
}

function copyDataFolder({ MONGODB_URL, KAFKA_BROKERS, DUELOG_NAMESPACE }, sample) {
  const storage = { mongodbUrl: MONGODB_URL, kafkaBrokers: KAFKA_BROKERS, namespace: DUELOG_NAMESPACE };
  return loadImage(storage, join(FROZEN, `${sample}.image.gz`));
}

/** Gives the players who were asked. */
async function expectAnswersOf(sample, api) {
  const players = new Map();
  const lines = readFileSync(join(FROZEN, `${sample}.jsonl`), 'utf8')
    .trimEnd()
    .split('\n');
  for (const { path, nickname, body } of lines.map((line) => JSON.parse(line))) {
    if (nickname && !players.has(nickname)) players.set(nickname, await api.logIn(nickname));
    expect({ path, body: await (players.get(nickname) ?? api.admin).read(path) }).toMatchObject({
      path,
      body,
    });
    if (body.log?.length > 0 || body.kind === 'hosted')
      expect(await api.anyone.read(`${path}/verification`)).toMatchObject({ verified: true });
  }
  return [...players.values()];
}

const hasImage = (sample) => existsSync(join(FROZEN, `${sample}.image.gz`));
const isRelease = (sample) => sample.startsWith('release-');
const cases = samples.flatMap((sample) =>
  [
    [sample, 'backup', 'single', restoreBackup],
    isRelease(sample) && [sample, 'backup', 'cluster', restoreBackup],
    hasImage(sample) && [sample, 'data folder', 'single', copyDataFolder],
    isRelease(sample) && [sample, 'data folder', 'cluster', copyDataFolder],
  ].filter(Boolean),
);

// If this fails, users' data would fail too. Mend the code, and leave a released sample as it is.
test.each(cases)(
  "the frozen sample %s's %s opens whole in %s mode, gives the answers that it gave then, and play goes on",
  async (sample, _form, mode, load) => {
    const { MONGODB_URL } = process.env;
    const KAFKA_BROKERS = mode === 'cluster' ? process.env.KAFKA_BROKERS : undefined;
    const env = {
      ...workloadSettings(folder),
      MONGODB_URL,
      KAFKA_BROKERS,
      DUELOG_NAMESPACE: uniqueName('test'),
    };
    let duelog;
    try {
      await load(env, sample);
      duelog = await startDuelog({ mode, env });
      const api = connect(duelog);
      const [winner, loser] = await expectAnswersOf(sample, api);

      const { score } = await winner.read('/me');
      await api.play(winner, loser);
      expect(await winner.read('/me')).toMatchObject({ score: score + 1 });
      expect(await runAudit(env)).toMatchObject({ code: 0, faults: [] });
    } finally {
      await duelog?.stop();
      await dropDatabases(MONGODB_URL, env.DUELOG_NAMESPACE);
      if (KAFKA_BROKERS) await dropTopics(KAFKA_BROKERS, env.DUELOG_NAMESPACE);
    }
  },
);
