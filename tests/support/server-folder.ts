import { existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './duelog-process.js';

const IN_MEMORY = '/dev/shm';
const MIN_FREE_BYTES = 6 * 2 ** 30;

/** A temporary folder for a server's data, in memory if there is room: no test cuts the power, so none needs a disk. */
export function serverFolder(): string {
  const { bavail, bsize } = existsSync(IN_MEMORY) ? statfsSync(IN_MEMORY) : { bavail: 0, bsize: 0 };
  return bavail * bsize < MIN_FREE_BYTES ? temporaryFolder() : mkdtempSync(join(IN_MEMORY, 'duelog-test-'));
}
