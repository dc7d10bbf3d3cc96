import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES } from '@duelog/contracts';
import { build } from 'esbuild';
import { readJson, root } from './checkout.js';

const manifest = readJson('package.json');
const PARSER_LICENSE = join(root, 'node_modules/eventsource-parser/LICENSE');

/** Inlines the workspaces, which are never published, and leaves every other package to npm. */
const dependenciesStayExternal = {
  name: 'dependencies-stay-external',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
      if (kind === 'entry-point' || path.startsWith('@duelog/')) return undefined;
      const name = path.split('/', path.startsWith('@') ? 2 : 1).join('/');
      if (path.startsWith('node:') || name in manifest.dependencies) return { external: true };
      return {
        errors: [{ text: `Add ${name} to the root's dependencies, or an installed Duelog will lack it.` }],
      };
    });
  },
};

const options = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  sourcemap: true,
  sourcesContent: false,
  plugins: [dependenciesStayExternal],
};

/** Turns the built workspaces into the one package that is published, in dist/. */
export async function bundle() {
  await Promise.all([
    // One build, so that a studio's game and the services share a single copy of the game kit.
    build({
      ...options,
      entryPoints: {
        cli: 'apps/cli/dist/main.js',
        'game-kit': 'packages/game-kit/dist/index.js',
        ...Object.fromEntries(SERVICES.map((name) => [`service-${name}`, `apps/${name}/dist/main.js`])),
      },
      platform: 'node',
      splitting: true,
    }),
    // With its one dependency inside, so that a page can load it without a bundler.
    build({
      ...options,
      entryPoints: { client: 'packages/client/dist/index.js' },
      platform: 'browser',
      plugins: [],
      footer: { js: `/*! Includes eventsource-parser.\n${readFileSync(PARSER_LICENSE, 'utf8')}*/` },
    }),
  ]);
  cpSync(join(root, 'apps/web/dist'), join(root, 'dist/web'), { recursive: true });
}
