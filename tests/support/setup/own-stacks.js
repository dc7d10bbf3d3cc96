import build from './build.js';
import setUpBothServers from './kafka.js';

export default async function setUpForStacks() {
  build();
  await setUpBothServers();
}
