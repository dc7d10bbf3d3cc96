import { format } from 'node:util';
import { jest } from '@jest/globals';
import { describeFailure } from '../../apps/cli/src/failure.js';
import { createProgram } from '../../apps/cli/src/program.js';
import { type Environment, isolatedEnvironment, removeFolder, temporaryFolder } from './duelog-process.js';

/** Runs a `duelog` command from source inside the test. Commands share the console, so run one at a time. */
export async function runCommand(args: string[], env: Environment = {}) {
  const empty = temporaryFolder();
  const printed = { stdout: '', stderr: '' };
  const capture = (method, stream) =>
    jest
      .spyOn(console, method)
      .mockImplementation((...parts) => (printed[stream] += `${format(...parts)}\n`));
  const replaced = jest.replaceProperty(
    process,
    'env',
    isolatedEnvironment({ DUELOG_DATA_DIR: empty, ...env }),
  );
  const spies = [capture('log', 'stdout'), capture('error', 'stderr')];
  try {
    await createProgram({ description: '', version: '' }).parseAsync(args, { from: 'user' });
    return { code: process.exitCode ?? 0, ...printed };
  } catch (error) {
    console.error(describeFailure(error));
    return { code: 1, ...printed };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
    replaced.restore();
    removeFolder(empty);
  }
}
