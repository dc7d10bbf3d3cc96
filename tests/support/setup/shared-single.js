import { loadFixtures } from './load-fixtures.js';
import setUpForStacks from './own-stacks.js';

let starting;

async function start() {
  await setUpForStacks();
  await (await loadFixtures()).provideSharedStack('single');
}

/** The web project's set-up asks for the same stack. */
export default function setUpSharedStack() {
  return (starting ??= start());
}
