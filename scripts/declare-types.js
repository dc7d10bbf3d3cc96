// Writes the types of duelog/game-kit and duelog/client to dist/types.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { root, run } from './checkout.js';

const types = join(root, 'dist/types');

run(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json']);

// The workspaces are not published, so their names become paths.
for (const name of readdirSync(types, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const file = join(types, name);
  const up = relative(dirname(file), types).replaceAll('\\', '/');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/(?<=['"])@duelog\/([\w-]+)/g, `${up}/$1/src/index.js`),
  );
}
