import { readFileSync } from 'node:fs';
import { SHARED_GAMES } from './fixture-games.js';
import { type Duelog, type Mode, startDuelog } from './start-duelog.js';

type Facts =
  'url' | 'adminKey' | 'refereeKey' | 'namespace' | 'mongodbUrl' | 'kafkaBrokers' | 'env' | 'output';

const variableFor = (mode: Mode) => `DUELOG_TEST_STACK_${mode.toUpperCase()}`;

/** The mode of the Jest project that runs this file. */
export const currentMode = (): Mode => (globalThis as { DUELOG_MODE?: Mode }).DUELOG_MODE ?? 'single';

export const isShared = (mode: Mode) => variableFor(mode) in process.env;

/** For the run's set-up: Jest's workers learn of the stack through the environment that they inherit. */
export async function startSharedDuelog(mode: Mode): Promise<Duelog> {
  const stack = await startDuelog({ mode, env: { DUELOG_GAMES: SHARED_GAMES, DUELOG_RATE_LIMIT: 'off' } });
  process.env[variableFor(mode)] = JSON.stringify({ ...stack, mode });
  return stack;
}

/** The stack that all test files of this project use at once. Use players of your own, and never stop it. */
export function sharedDuelog(): Pick<Duelog, Facts> & { mode: Mode } {
  const description = process.env[variableFor(currentMode())];
  if (!description)
    throw new Error('Only tests/acceptance and tests/web have a shared stack. Use startDuelog.');
  const stack = JSON.parse(description);
  return { ...stack, output: () => readFileSync(stack.logFile, 'utf8') };
}
