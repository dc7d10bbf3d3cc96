import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { readJson, root, run } from '../../../scripts/checkout.js';

let loading;

/** Jest cannot load TypeScript modules in a global set-up, so this compiles them first. */
export function loadFixtures() {
  const outfile = join(root, 'tests/support/dist/fixtures.js');
  loading ??= build({
    entryPoints: [join(root, 'tests/support/setup/fixtures.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    conditions: ['source'],
    external: [...Object.keys(readJson('package.json').dependencies), 'playwright-core'],
  }).then(() => import(pathToFileURL(outfile).href));
  return loading;
}

export const loadedFixtures = () => loading;

/** Stacks run the built command, which must not be older than the source under test. */
export const buildDuelog = () => run(process.execPath, ['scripts/prepare.js']);
