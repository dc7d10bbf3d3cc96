import { loadFixtures } from './load-fixtures.js';

export default async function setUpMongoDb() {
  await (await loadFixtures()).provideMongoDb();
}
