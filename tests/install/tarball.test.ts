import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/index.js';
import { run, scratch, testInstall } from './install.js';

function packTarball() {
  run(ROOT, 'npm', 'pack', '--pack-destination', scratch);
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  return join(scratch, tarball);
}

testInstall('its tarball', packTarball);
