import { loadedFixtures } from './load-fixtures.js';

export default async function tearDown() {
  await (await loadedFixtures())?.tearDown();
}
