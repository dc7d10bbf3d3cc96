import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { root } from './checkout.js';

/** Workspaces are read from source. Node loads every other package itself. */
const packagesStayExternal = {
  name: 'packages-stay-external',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
      kind === 'entry-point' || path.startsWith('@duelog/') ? undefined : { external: true },
    ),
};

/** Loads a TypeScript module of tests/ without Jest. */
export async function importTypeScript(entry) {
  // Turborepo runs the tests of several workspaces at once, so each process has a file of its own.
  const outfile = join(root, 'tests/support/dist', `${basename(entry, '.ts')}-${process.pid}.js`);
  await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    conditions: ['source'],
    plugins: [packagesStayExternal],
  });
  process.once('exit', () => rmSync(outfile, { force: true }));
  return import(pathToFileURL(outfile).href);
}
