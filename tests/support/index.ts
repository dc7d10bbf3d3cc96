export { waitUntil } from '@duelog/local-stack';
export {
  type DuelogProcess,
  launchDuelog,
  removeFolder,
  ROOT,
  runDuelog,
  temporaryFolder,
} from './duelog-process.js';
export { currentMode, sharedDuelog } from './shared-duelog.js';
export { type Duelog, type Mode, startDuelog } from './start-duelog.js';
