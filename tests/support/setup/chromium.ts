import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, firstSource, runProgram } from '@duelog/local-stack';
import { ROOT } from '../duelog-process.js';

/** The shell has no windows to draw, and takes half of the CPU. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

async function installed(): Promise<string> {
  const { chromium } = await import('playwright-core');
  const candidates = [...NAMES.map((name) => findProgram(name)), MAC_CHROME, chromium.executablePath()];
  const found = candidates.find((path) => path && existsSync(path));
  if (!found) throw new Error(`none of ${NAMES.join(', ')} is on the PATH`);
  return found;
}

async function downloaded(): Promise<string> {
  console.error('Downloading Chromium for the browser tests…');
  const playwright = join(ROOT, 'node_modules/playwright-core/cli.js');
  await runProgram(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
  return installed();
}

async function fromApt(): Promise<string> {
  if (process.getuid?.() !== 0) throw new Error('it needs root');
  console.error('Installing Chromium with apt-get…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await runProgram('apt-get', ['update', '-qq'], env);
  await runProgram('apt-get', ['install', '-y', '-qq', '--no-install-recommends', NAMES[0]], env);
  return installed();
}

/** For the run's set-up. Jest's workers learn the path through the environment that they inherit. */
export async function provideChromium(): Promise<void> {
  process.env.CHROMIUM_PATH ||= await firstSource(
    'The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH.',
    { 'an installed browser': installed, "Playwright's download": downloaded, 'apt-get': fromApt },
  );
}
