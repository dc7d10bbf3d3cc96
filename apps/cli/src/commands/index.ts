import type { Command } from 'commander';
import { auditCommand } from './audit.command.js';
import { backupCommand } from './backup.command.js';
import { boardCommands } from './boards.command.js';
import { checkGameCommand } from './check-game.command.js';
import { correctionCommands } from './corrections.command.js';
import { demoCommand } from './demo.command.js';
import { disputesCommand } from './disputes.command.js';
import { eventsCommand } from './events.command.js';
import { importCommand } from './import.command.js';
import { keysCommand } from './keys.command.js';
import { mergeCommands } from './merges.command.js';
import { namedKeyCommands } from './named-keys.command.js';
import { playerCommands } from './player.command.js';
import { rankingCommands } from './rankings.command.js';
import { rebuildCommands } from './rebuild.command.js';
import { restoreCommand } from './restore.command.js';
import { serveCommand } from './serve.command.js';
import { siteCommands } from './site.command.js';
import { startCommand } from './start.command.js';
import { statusCommand } from './status.command.js';
import { tournamentCommands } from './tournament.command.js';
import { verifyCommand } from './verify.command.js';

/** In the order of `duelog --help`. Each imports its heavy modules inside its action, so help is quick. */
export const COMMANDS: ((program: Command) => void)[] = [
  startCommand,
  serveCommand,
  keysCommand,
  namedKeyCommands,
  demoCommand,
  statusCommand,
  eventsCommand,
  rankingCommands,
  importCommand,
  siteCommands,
  playerCommands,
  tournamentCommands,
  disputesCommand,
  correctionCommands,
  mergeCommands,
  boardCommands,
  rebuildCommands,
  verifyCommand,
  auditCommand,
  backupCommand,
  restoreCommand,
  checkGameCommand,
];
