import { loadFixtures } from './load-fixtures.js';

export default async function setUpServers() {
  await (await loadFixtures()).provideServers();
}
