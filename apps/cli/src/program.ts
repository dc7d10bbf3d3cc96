import { Command } from 'commander';
import { COMMANDS } from './commands/index.js';

/** The `duelog` command, ready to parse its arguments. */
export function createProgram({ description, version }: { description: string; version: string }): Command {
  const program = new Command('duelog')
    .description(description)
    .version(version)
    .showHelpAfterError('Run `duelog --help` for the commands and their options.');
  for (const register of COMMANDS) register(program);
  return program;
}
