import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { tryLock } from '../processes/folder-lock.js';
import { waitUntil } from '../wait-until.js';

const RIVAL_INSTALL_TIMEOUT_MS = 30 * 60_000;
const PROGRESS_INTERVAL_MS = 5_000;

/** Takes one line of progress, meant for a person. */
export type Report = (line: string) => void;

export function cacheFolder(): string {
  const { DUELOG_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return DUELOG_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'duelog');
}

const markerOf = (id: string) => join(cacheFolder(), id, '.complete');

export const isCached = (id: string): boolean => existsSync(markerOf(id));

export interface Download {
  /** The folder's name in the cache. */
  id: string;
  title: string;
  /** Fills the folder, which does not exist yet. */
  install(folder: string): Promise<unknown>;
}

/**
 * Gives the folder that holds a download, installing it first if need be.
 * A conda environment cannot be moved, so it is installed in place and counts only once it is marked complete.
 */
export async function cached(download: Download, report: Report): Promise<string> {
  const folder = join(cacheFolder(), download.id);
  if (isCached(download.id)) return folder;

  const startedAt = performance.now();
  const seconds = () => Math.round((performance.now() - startedAt) / 1000);
  report(`Installing ${download.title} in ${folder}. This happens once.`);
  const ticker = setInterval(() => report(`  still installing (${seconds()} s)`), PROGRESS_INTERVAL_MS);
  let lock;
  try {
    lock = await waitUntil(`another install of ${download.title}`, RIVAL_INSTALL_TIMEOUT_MS, async () => {
      const attempt = await tryLock(`${folder}.lock`);
      return attempt.held && attempt;
    });
    if (!isCached(download.id)) {
      await rm(folder, { recursive: true, force: true });
      await download.install(folder);
      await mkdir(folder, { recursive: true });
      await writeFile(markerOf(download.id), '');
    }
  } finally {
    clearInterval(ticker);
    lock?.release();
  }
  report(`  installed in ${seconds()} s`);
  return folder;
}
