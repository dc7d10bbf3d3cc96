import { loadFixtures } from './load-fixtures.js';
import setUpSharedStack from './shared-single.js';

export default async function setUpBrowserAndStack() {
  await (await loadFixtures()).provideChromium();
  await setUpSharedStack();
}
