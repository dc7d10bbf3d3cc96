import { loadFixtures } from './load-fixtures.js';
import setUpForStacks from './own-stacks.js';

export default async function setUpSharedStack() {
  await setUpForStacks();
  await (await loadFixtures()).provideSharedStack('cluster');
}
