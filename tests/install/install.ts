// Installs Duelog as a user would, and uses it outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, test } from '@jest/globals';
import { removeFolder, ROOT, temporaryFolder } from '../support/index.js';

const INSTALL_TIMEOUT_MS = 600_000;
const START_TIMEOUT_MS = 300_000;
const CHECKOUT_SETTINGS =
  /^(npm_(lifecycle|package|config_local_prefix)|DUELOG_(?!CACHE_DIR)|HOST$|MONGODB_URL$|KAFKA_BROKERS$)/;

const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !CHECKOUT_SETTINGS.test(name)));
// The build that a git install runs finds the workspaces compiled already.
env.TURBO_CACHE_DIR = join(ROOT, '.turbo/cache');
export const scratch = temporaryFolder();
afterAll(() => removeFolder(scratch));

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

/** Every name that an export has when it runs must be in its types, and those must not be `any`. */
function checkExports(folder) {
  const lines = ['game-kit', 'client'].flatMap((name, index) => {
    const script = `console.log(JSON.stringify(Object.keys(await import('duelog/${name}'))))`;
    const names = JSON.parse(run(folder, 'node', '--input-type=module', '--eval', script));
    return [
      `import * as entry${index} from 'duelog/${name}';`,
      ...names.map((exported) => `typed<typeof entry${index}.${exported}>(true);`),
    ];
  });
  const typed = 'declare function typed<T>(proof: 0 extends 1 & T ? never : true): void;';
  writeFileSync(join(folder, 'use.mts'), [typed, ...lines].join('\n'));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  run(folder, 'node', tsc, '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023', 'use.mts');
}

async function playMatch(url) {
  const call = async (method, path, body, token) => {
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    assert.ok(response.ok, `${method} ${path} gave ${response.status}: ${JSON.stringify(answer)}`);
    return answer;
  };
  const enter = async (nickname) => {
    await call('POST', '/players', { nickname, password: 'secret' });
    return (await call('POST', '/sessions', { nickname, password: 'secret' })).accessToken;
  };
  const [ada, bob] = [await enter('Adah'), await enter('Bobby')];
  const match = await call('POST', '/matches', { game: 'classic', opponent: 'Bobby' }, ada);
  await call('PUT', `/matches/${match.id}/result`, { result: 1 }, bob);
  assert.equal((await call('GET', '/players/Adah')).score, 1001);
  assert.equal((await call('GET', '/players/Bobby')).score, 999);
}

async function checkPage(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url} is not served`);
  assert.match(response.headers.get('content-type'), /text\/html/);
}

async function checkStack(folder) {
  cpSync(join(ROOT, 'examples/snail-race/snail-race.js'), join(folder, 'game.mjs'));
  const duelog = spawn(join(folder, 'node_modules/.bin/duelog'), ['start'], {
    cwd: folder,
    env: { ...env, PORT: '0', DUELOG_GAMES: 'game.mjs', DUELOG_LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: START_TIMEOUT_MS,
  });
  const exited = once(duelog, 'exit');
  try {
    let url;
    for await (const line of createInterface(duelog.stdout)) {
      url = /ready at (\S+)/.exec(line)?.[1];
      if (url) break;
    }
    assert.ok(url, 'duelog start ended before it was ready');
    duelog.stdout.resume();
    await playMatch(url);
    assert.ok((await fetch(`${url}/api/games/snail-race`)).ok, "the user's own game is not loaded");
    await checkPage(`${url}/api/docs`);
    await checkPage(url);
  } finally {
    duelog.kill();
    await exited;
  }
  assert.equal(duelog.exitCode, 0, 'duelog start did not stop cleanly');
}

/** `provide` gives what to hand to `npm install`. */
export function testInstall(source: string, provide: () => string): void {
  test(
    `installed from ${source}, Duelog has typed exports, loads a game of the user and plays a match`,
    async () => {
      const folder = mkdtempSync(join(scratch, 'project-'));
      writeFileSync(join(folder, 'package.json'), '{ "private": true }');
      run(folder, 'npm', 'install', '--prefer-offline', provide());
      checkExports(folder);
      await checkStack(folder);
    },
    INSTALL_TIMEOUT_MS,
  );
}
