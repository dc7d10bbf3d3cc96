import type { Command } from 'commander';
import { checkGameCommand } from './check-game.command.js';
import { keysCommand } from './keys.command.js';
import { serveCommand } from './serve.command.js';
import { startCommand } from './start.command.js';

/** In the order of `duelog --help`. Each imports its heavy modules inside its action, so help is quick. */
export const COMMANDS: ((program: Command) => void)[] = [
  startCommand,
  serveCommand,
  keysCommand,
  checkGameCommand,
];
