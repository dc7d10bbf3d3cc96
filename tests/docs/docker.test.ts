// No Docker engine is needed, so these check what the files say and not that they run.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseEnv } from 'node:util';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (path) => readFileSync(`${ROOT}/${path}`, 'utf8');
const { services } = parse(read('docker-compose.yml'), { merge: true });
const ours = Object.values(services).filter(({ build }) => build);
const { mongodb } = services;

/** What the `keys` container says to these lines of duelog.env. */
function checkSettings(lines) {
  const env = { PATH: process.env.PATH, ...parseEnv(`${read('docker/defaults.env')}\n${lines}`) };
  return spawnSync('sh', ['docker/check-settings.sh'], { cwd: ROOT, env, encoding: 'utf8' });
}

test('a clone that converts line ends leaves every file as it is committed', () => {
  expect(read('.gitattributes')).toMatch(/^\* text=auto eol=lf$/m);
});

test('mongod starts on a new kernel', () => {
  expect(mongodb.environment).toMatchObject({ GLIBC_TUNABLES: 'glibc.pthread.rseq=1' });
});

test('mongod has the eviction option that the manual advises', () => {
  expect(mongodb.command).toContain(
    /^--wiredTigerEngineConfigString=.*/m.exec(read('docs/deployment.md'))[0],
  );
});

test('duelog.env has the last word in every container', () => {
  for (const { environment, env_file } of ours) {
    expect(environment).toBeUndefined();
    expect(env_file.at(-1).path).toBe('duelog.env');
  }
});

test.each(['PORT', 'HOST', 'DUELOG_LISTEN', 'DUELOG_OPS_PORT', 'DUELOG_DATA_DIR'])(
  '%s in duelog.env is refused by name',
  (name) => {
    expect(checkSettings(`${name}=1234`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Remove ${name} from duelog.env`),
    });
  },
);

test('any other setting is let through', () => {
  const { status, stderr } = checkSettings('MONGODB_URL=mongodb://elsewhere\nDUELOG_PASSWORD_MAX=128');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('every service sees the folder of games', () => {
  const serving = ours.filter(({ command }) => command?.[0] === 'serve');
  expect(serving.map(({ volumes }) => volumes.includes('./games:/duelog/games:ro'))).toEqual(
    Array(6).fill(true),
  );
});

test('backups and secrets stay out of the build', () => {
  expect(read('.dockerignore').split('\n')).toEqual(
    expect.arrayContaining(['backups', '**/*.backup', '**/.duelog', '**/*.env']),
  );
});

test("the workflow tests the Dockerfile's Node", () => {
  const { matrix } = parse(read('.github/workflows/ci.yml')).jobs.check.strategy;
  expect(matrix.node).toContain(Number(/^FROM node:(\d+)/.exec(read('Dockerfile'))[1]));
});
