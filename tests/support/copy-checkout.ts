import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { ROOT } from './duelog-process.js';

const PARTS = ['apps', 'packages', 'bin', 'scripts', '.gitignore', '.swcrc'];
const BUILT = /^\w+\/[\w-]+\/(dist|\.turbo)$/;

/** Copies what a build needs, with `added` as further apps, and links the packages as `npm install` would. */
export function copyCheckout(root: string, added: string[]): void {
  for (const part of [...PARTS, ...readdirSync(ROOT).filter((name) => name.endsWith('.json'))]) {
    cpSync(join(ROOT, part), join(root, part), {
      recursive: true,
      filter: (path) => !BUILT.test(relative(ROOT, path)),
    });
  }
  for (const folder of added) cpSync(folder, join(root, 'apps', basename(folder)), { recursive: true });

  const modules = join(root, 'node_modules');
  mkdirSync(join(modules, '@duelog'), { recursive: true });
  for (const name of readdirSync(join(ROOT, 'node_modules'))) {
    if (!existsSync(join(modules, name))) symlinkSync(join(ROOT, 'node_modules', name), join(modules, name));
  }
  for (const kind of ['apps', 'packages']) {
    for (const name of readdirSync(join(root, kind)))
      symlinkSync(join(root, kind, name), join(modules, '@duelog', name));
  }
}
