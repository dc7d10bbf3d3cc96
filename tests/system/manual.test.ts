import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ROOT, runDuelog, runPage, startDuelog } from '../support/index.js';

let stack;

beforeAll(async () => {
  stack = await startDuelog({ env: { DUELOG_GAMES: join(ROOT, 'examples/game-server/games.json') } });
});

afterAll(() => stack?.stop());

test.each(['docs/import.md', 'docs/cheater.md', 'docs/game-server.md'])(
  'the commands in %s print what it shows',
  async (page) => {
    expect(await runPage(page, stack)).toBeGreaterThan(5);
  },
);

test('the transcripts in the README and its sequels print what they show, on a new system', async () => {
  const fresh = await startDuelog();
  try {
    expect(await runPage('README.md', fresh, 'docs/first-match.md', 'docs/tables.md')).toBeGreaterThan(15);
  } finally {
    await fresh.stop();
  }
});

test('docs/command.md lists every command', async () => {
  const commandsOf = async (...group) => {
    const names = (await runDuelog([...group, '--help'])).stdout.match(/(?<=^ {2})(?!help)[a-z][\w-]+/gm);
    return names.map((name) => ['`duelog', ...group, name].join(' '));
  };
  const page = readFileSync(join(ROOT, 'docs/command.md'), 'utf8');
  const commands = [...(await commandsOf()), ...(await commandsOf('player'))];
  expect(commands.filter((command) => !page.includes(command))).toEqual([]);
});

test("the SDK's types and routes are those of the OpenAPI document", () => {
  const { status, stderr } = spawnSync(process.execPath, [
    join(ROOT, 'scripts/generate-client.js'),
    '--check',
  ]);
  expect({ status, stderr: String(stderr) }).toEqual({ status: 0, stderr: '' });
});
