import { readFileSync } from 'node:fs';
import { describeFailure } from './failure.js';
import { createProgram } from './program.js';

// Relative to the bundle, which lies in the package's dist folder.
const manifestText = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
const manifest = JSON.parse(manifestText) as { description: string; version: string };

try {
  await createProgram(manifest).parseAsync();
} catch (error) {
  // A failed start may leave sockets open that would keep the process alive.
  process.stderr.write(`${describeFailure(error)}\n`, () => process.exit(1));
}
