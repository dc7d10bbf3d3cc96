export { waitUntil } from '@duelog/local-stack';
export {
  type DuelogProcess,
  isolatedEnvironment,
  launchDuelog,
  NODE_FLAGS,
  removeFolder,
  ROOT,
  runDuelog,
  temporaryFolder,
} from './duelog-process.js';
export { runPage } from './doc-pages.js';
export { startProxy } from './loopback-proxy.js';
export { currentMode, sharedDuelog } from './shared-duelog.js';
export { type Duelog, type Mode, startDuelog } from './start-duelog.js';
