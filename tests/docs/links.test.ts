import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const inDocs = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'CONTRIBUTING.md', ...inDocs.map((name) => `docs/${name}`)];

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('every link in %s leads somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(['docs/add-a-command.md', 'docs/add-a-service.md'])(
  'every excerpt in %s is in its source',
  (page) => {
    const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
    const excerpts = [...read(page).matchAll(/^```ts(?: source=(\S+))?\n([^]*?)^```$/gm)];
    expect(excerpts.length).toBeGreaterThan(0);
    for (const [, source, excerpt] of excerpts) expect(squeezed(read(source))).toContain(squeezed(excerpt));
  },
);

test.each(pages)('%s holds no mark of a merge conflict, however Prettier has spaced it', (page) => {
  expect(read(page)).not.toMatch(/(< ?){7}|(> ?){7}/);
});
