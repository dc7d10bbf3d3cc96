import { buildDuelog } from './load-fixtures.js';
import setUpServers from './servers.js';

export default async function setUpForStacks() {
  buildDuelog();
  await setUpServers();
}
