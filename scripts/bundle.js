import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES } from '@duelog/contracts';
import { build } from 'esbuild';
import { readJson, root } from './checkout.js';
import { licensesOf } from './licenses.js';

const manifest = readJson('package.json');
const PARSER_LICENSE = join(root, 'node_modules/eventsource-parser/LICENSE');

/** Nest and the MongoDB driver name transports and codecs that Duelog neither installs nor asks for. */
const optionalPackagesStayExternal = {
  name: 'optional-packages-stay-external',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./#]/ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (pluginData || kind !== 'dynamic-import' || !importer.includes('node_modules')) return undefined;
      const { errors } = await bundler.resolve(path, { kind, resolveDir, pluginData: 'second look' });
      return errors.length > 0 ? { external: true } : undefined;
    });
  },
};

/** Nest's decorators count on its index to load reflect-metadata first, and chunks do not keep that order. */
const nestLoadsItsPolyfill = {
  name: 'nest-loads-its-polyfill',
  setup(bundler) {
    bundler.onLoad({ filter: /@nestjs[\\/](common|core|microservices)[\\/].*\.js$/ }, ({ path }) => ({
      contents: `import 'reflect-metadata';${readFileSync(path, 'utf8')}`,
    }));
  },
};

const options = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  sourcemap: true,
  sourcesContent: false,
};

/** `keepNames` also renames each closure whenever one is made, which cost a battle a twentieth of its CPU. */
function nameOnlyClasses(outputs) {
  const helper = 'var __name = (target, value) => ';
  const file = outputs
    .map((path) => join(root, path))
    .find((path) => readFileSync(path, 'utf8').includes(helper));
  if (!file) throw new Error('esbuild has changed how it keeps names. Mend scripts/bundle.js.');
  const guarded = `${helper}target.name === value || !target.prototype ? target : `;
  writeFileSync(file, readFileSync(file, 'utf8').replace(helper, guarded));
}

/** Turns the built workspaces into the one package that is published, in dist/. */
export async function bundle() {
  const [{ metafile }] = await Promise.all([
    // One build, so that a studio's game and the services share a single copy of the game kit.
    build({
      ...options,
      entryPoints: {
        cli: 'apps/cli/dist/main.js',
        'game-kit': 'packages/game-kit/dist/index.js',
        'game-process': 'packages/games/dist/game-process.js',
        'game-watchdog': 'packages/games/dist/game-watchdog.js',
        'hosted-games': 'packages/games/dist/hosted-games.js',
        'swiss-worker': 'apps/tournaments/dist/swiss-worker.js',
        ...Object.fromEntries(SERVICES.map((name) => [`service-${name}`, `apps/${name}/dist/main.js`])),
      },
      platform: 'node',
      splitting: true,
      // Finding and opening thousands of small files took most of a start, so packages are inlined too.
      // npm installs the few that cannot be: those with native code, files or types of their own.
      external: Object.keys(manifest.dependencies),
      plugins: [optionalPackagesStayExternal, nestLoadsItsPolyfill],
      // Mongoose and others tell classes apart by name.
      keepNames: true,
      // Inlined CommonJS still requires Node's own modules.
      banner: {
        js: `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`,
      },
      metafile: true,
    }),
    // With its one dependency inside, so that a page can load it without a bundler.
    build({
      ...options,
      entryPoints: { client: 'packages/client/dist/index.js' },
      platform: 'browser',
      footer: { js: `/*! Includes eventsource-parser.\n${readFileSync(PARSER_LICENSE, 'utf8')}*/` },
    }),
  ]);
  nameOnlyClasses(Object.keys(metafile.outputs));
  writeFileSync(join(root, 'dist/third-party-licenses.txt'), licensesOf(Object.keys(metafile.inputs)));
  cpSync(join(root, 'apps/web/dist'), join(root, 'dist/web'), { recursive: true });
}
