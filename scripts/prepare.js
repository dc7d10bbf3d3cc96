// Installs and builds the checkout, each only if needed. It runs before anything is installed,
// so it imports nothing but Node's own modules until the install is done.
import '../bin/require-node.js';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root, run } from './checkout.js';

const INPUTS = [
  'apps',
  'packages',
  'scripts',
  '.swcrc',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'turbo.json',
];
const NOT_INPUTS = /^(node_modules|dist|\.turbo|testing)$|\.test\.ts$/;
const STAMP = join(root, 'dist/.inputs');

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(([path, locked]) => {
    if (!path.includes('node_modules/') || locked.optional) return true;
    const manifest = join(path, 'package.json');
    return existsSync(join(root, manifest)) && (locked.link || readJson(manifest).version === locked.version);
  });
}

function install() {
  console.error('Installing dependencies…');
  const how = existsSync(join(root, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  // An outer `npm install --global` or `npm pack --dry-run` hands its options down; these undo them.
  const plain = ['--global=false', '--dry-run=false', '--install-links=false'];
  run('npm', [...how, '--include=dev', '--ignore-scripts', ...plain]);
}

function describe(path) {
  const stats = statSync(join(root, path));
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  const names = readdirSync(join(root, path)).filter((name) => !NOT_INPUTS.test(name));
  return names.flatMap((name) => describe(join(path, name)));
}

async function build() {
  const inputs = createHash('sha256').update(INPUTS.flatMap(describe).join('\n')).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === inputs) return;
  console.error('Building…');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  const tasks = ['build', 'build:types'];
  run(process.execPath, ['node_modules/turbo/bin/turbo', 'run', ...tasks, '--output-logs=errors-only'], {
    TURBO_TELEMETRY_DISABLED: '1',
    npm_config_global: 'false',
  });
  const { bundle } = await import('./bundle.js');
  // esbuild has printed its errors already.
  await bundle().catch((error) => (error.errors ? process.exit(1) : Promise.reject(error)));
  writeFileSync(STAMP, inputs);
}

if (!isInstalled()) install();
await build();
