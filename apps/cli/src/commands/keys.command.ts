import type { Command } from 'commander';
import { dataFolder, ensureKeys, formatKeys } from '../data-folder.js';

export function keysCommand(program: Command): void {
  program
    .command('keys')
    .description("print the data folder's secrets as NAME=value, generating any that are missing")
    .action(() => void process.stdout.write(formatKeys(ensureKeys(dataFolder()))));
}
