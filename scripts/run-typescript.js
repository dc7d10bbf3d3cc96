// Runs a TypeScript program from tests/ without Jest: node scripts/run-typescript.js <file> [its arguments]
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { readJson, root } from './checkout.js';

const [entry] = process.argv.splice(2, 1);
const outfile = join(root, 'tests/support/dist', `${basename(entry, '.ts')}.js`);
await build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  conditions: ['source'],
  external: Object.keys(readJson('package.json').dependencies),
});
await import(pathToFileURL(outfile).href);
