import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { isolatedEnvironment, NODE_FLAGS, ROOT } from '../support/index.js';

const TIMEOUT_MS = 600_000;

// It judges no speed: at this size, each row only checks that it did its work.
test(
  'every row of the benchmark still runs',
  async () => {
    const options = { cwd: ROOT, env: isolatedEnvironment() };
    const { stdout, stderr } = await promisify(execFile)(
      process.execPath,
      [...NODE_FLAGS, '--import', './bench/typescript.js', 'bench/main.js', '--size', 'tiny'],
      options,
    );
    expect(stdout + stderr).toContain('Every run did its work');
  },
  TIMEOUT_MS,
);
