import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root } from './checkout.js';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /licen[cs]e|^notice|^copying/i;

function noticeOf(folder) {
  const { name, version, license, author } = readJson(join(folder, 'package.json'));
  const texts = readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(root, folder, entry.name), 'utf8').trim());
  const byline = author ? `, by ${author.name ?? author}` : '';
  return [`${name} ${version} (${license ?? 'see below'})${byline}`, ...texts].join('\n\n');
}

/** The licences of the packages that these files, as esbuild lists a bundle's inputs, belong to. */
export function licensesOf(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  return `${[...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
