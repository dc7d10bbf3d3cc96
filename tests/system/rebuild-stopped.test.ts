import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { runDuelog, startDuelog } from '../support/index.js';

let stack;
afterAll(() => stack?.stop());

test('a rebuild starts a stopped local Duelog for the job, and stops it again', async () => {
  stack = await startDuelog({ env: { MONGODB_URL: undefined } });
  await runDuelog(['player', 'add', 'Ana'], { env: stack.env });
  await stack.halt();

  const { DUELOG_DATA_DIR, DUELOG_NAMESPACE } = stack.env;
  const { code, stdout } = await runDuelog(['rebuild', 'accounts', '--json'], {
    env: { DUELOG_DATA_DIR, DUELOG_NAMESPACE },
  });
  expect(JSON.parse(stdout)).toMatchObject({ service: 'accounts', status: 'done', processed: 1 });
  expect(code).toBe(0);
  expect(existsSync(join(DUELOG_DATA_DIR, 'run.json'))).toBe(false);
});
