// Jest loads every package anew for each test file, and most of that time goes on finding and opening small files.
// So it is given the largest packages as bundles, which are made again whenever the lockfile changes.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/checkout.js';

/** All of Nest goes in, since its packages import one another's insides and there must be one copy of those. */
const NEST = readdirSync(join(root, 'node_modules/@nestjs')).map((name) => `@nestjs/${name}`);
const MODULES = [...NEST, 'rxjs', 'zod'];
const IS_INLINED = new RegExp(`^(${[...MODULES, 'tslib'].join('|')})(/|$)`);
/** Comments are half of the text. Short lines keep a stack trace of some use. */
const WITHOUT_COMMENTS = { minifyWhitespace: true, lineLimit: 120 };

const inputs = [join(root, 'package-lock.json'), new URL(import.meta.url)].map((file) => readFileSync(file));
const version = createHash('sha256').update(inputs.join()).digest('hex').slice(0, 12);
const folder = join(root, `tests/support/dist/packages-${version}`);

const otherPackagesStayExternal = {
  name: 'other-packages-stay-external',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
      kind === 'entry-point' || IS_INLINED.test(path) ? undefined : { external: true },
    ),
};

async function bundle() {
  const { build } = await import('esbuild');
  // Turborepo runs the tests of several workspaces at once, so each process has a draft of its own.
  const outdir = `${folder}-${process.pid}`;
  const options = {
    absWorkingDir: root,
    outdir,
    bundle: true,
    keepNames: true,
    logLevel: 'error',
    ...WITHOUT_COMMENTS,
  };
  await build({
    ...options,
    entryPoints: Object.fromEntries(MODULES.map((name) => [name, name])),
    // With the condition "node", RxJS would come as CommonJS, whose names a bundle cannot export.
    platform: 'neutral',
    conditions: ['es2015', 'module'],
    format: 'esm',
    outExtension: { '.js': '.mjs' },
    splitting: true,
    // Nest's decorators count on its index to load this first, and chunks do not keep that order.
    banner: { js: `import 'reflect-metadata';` },
    plugins: [otherPackagesStayExternal],
  });
  await build({
    ...options,
    entryPoints: { mongoose: 'mongoose' },
    platform: 'node',
    outExtension: { '.js': '.cjs' },
  });
  try {
    renameSync(outdir, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
    rmSync(outdir, { recursive: true });
  }
}

if (!existsSync(folder)) await bundle();

/** For Jest's `moduleNameMapper`. */
export const BUNDLED_PACKAGES = {
  [`^(${MODULES.join('|')})$`]: join(folder, '$1.mjs'),
  '^mongoose$': join(folder, 'mongoose.cjs'),
};
