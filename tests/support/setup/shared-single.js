import build from './build.js';
import { loadFixtures } from './load-fixtures.js';
import setUpMongoDb from './mongodb.js';

export default async function setUpSharedStack() {
  build();
  await setUpMongoDb();
  await (await loadFixtures()).provideSharedStack('single');
}
