#!/usr/bin/env node
import './require-node.js';
import { existsSync } from 'node:fs';

const built = new URL('../dist/cli.js', import.meta.url);
if (!existsSync(built)) {
  console.error('Duelog is not built yet. Run `npm run build` in its folder.');
  process.exit(1);
}

await import(built.href);
