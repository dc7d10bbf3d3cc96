import { loadFixtures } from './load-fixtures.js';

export default async function setUpBothServers() {
  const { provideKafka, provideMongoDb } = await loadFixtures();
  await Promise.all([provideMongoDb(), provideKafka()]);
}
