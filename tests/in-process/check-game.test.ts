import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from '@jest/globals';
import { removeFolder, ROOT, temporaryFolder } from '../support/index.js';
import { runCommand } from '../support/run-command.js';

const EXAMPLE = join(ROOT, 'examples/snail-race/snail-race.js');
const folder = temporaryFolder();
afterAll(() => removeFolder(folder));

/** Checks a module that exports a faulty copy of the example game, and then the example itself. */
function checkWithResolve(resolve, timeLimitMs = '60000') {
  const file = join(mkdtempSync(join(folder, 'game-')), 'games.mjs');
  writeFileSync(
    file,
    `import race from '${pathToFileURL(EXAMPLE)}';
     export default [{ ...race, id: 'faulty', resolve: ${resolve} }, race];`,
  );
  return runCommand(['check-game', file, '--rounds', '100', '--time-limit-ms', timeLimitMs]);
}

test('the example game passes', async () => {
  const { code, stdout } = await runCommand(['check-game', EXAMPLE, '--time-limit-ms', '60000']);
  expect(stdout.match(/^ {2}ok /gm)).toHaveLength(5);
  expect(code).toBe(0);
});

test.each([
  ['side bias', '() => ({ result: 1, log: [] })', undefined],
  ['determinism', '() => ({ result: Math.random() < 0.5 ? 1 : 2, log: [] })', undefined],
  ['termination', '() => { for (;;); }', '300'],
])('one game that fails on %s fails the command', async (check, resolve, timeLimitMs) => {
  const { code, stdout } = await checkWithResolve(resolve, timeLimitMs);
  expect(stdout).toContain(`FAIL  ${check}: `);
  expect(stdout).toContain('snail-race, rules version 1');
  expect(code).toBe(1);
});

test('a module that cannot be loaded fails with its cause alone', async () => {
  expect(await runCommand(['check-game', 'absent.js'])).toEqual({
    code: 1,
    stdout: '',
    stderr: 'absent.js: there is no such file.\n',
  });
});
