import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { COMMANDS } from './commands/index.js';
import { describeFailure } from './failure.js';

// Relative to the bundle, which lies in the package's dist folder.
const manifestText = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
const manifest = JSON.parse(manifestText) as { description: string; version: string };

const program = new Command('duelog')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Run `duelog --help` for the commands and their options.');
for (const register of COMMANDS) register(program);

try {
  await program.parseAsync();
} catch (error) {
  // A failed start may leave sockets open that would keep the process alive.
  process.stderr.write(`${describeFailure(error)}\n`, () => process.exit(1));
}
