import { inspect } from 'node:util';
import { isProblem } from '@duelog/client';
import { printable, printableLines } from './terminal/printable.js';

/** A failure that the user can mend. Its message says how. */
export class CommandError extends Error {
  override name = 'CommandError';
}

// By name, since importing these classes would load the services for every command.
const MENDABLE = new Set([
  'BackupError',
  'CommandError',
  'DataError',
  'FileError',
  'GameSettingError',
  'SettingsError',
  'StackError',
]);

const DISK_ADVICE = "Make room on MongoDB's disk, and try again. It builds no index with under 500 MB free.";

/** The message alone for what the user can mend, and the whole trace for a bug. */
export function describeFailure(error: unknown): string {
  if (isProblem(error, 'unauthenticated', 'forbidden'))
    return 'Duelog refused the key. Set DUELOG_ADMIN_KEY to the one that it runs with, or check DUELOG_URL.';
  if (isProblem(error)) return `${printable(error.detail)} (${printable(error.code)})`;
  if (isUnauthorized(error))
    return "MongoDB refused a command. The user in MONGODB_URL needs the role readWrite on each of Duelog's databases: see docs/deployment.md.";
  if (error instanceof Error && error.name === 'MongoServerError') {
    const advice = /disk space|No space left/.test(error.message) ? `\n${DISK_ADVICE}` : '';
    return `MongoDB refused: ${printableLines(error.message)}${advice}`;
  }
  return error instanceof Error && MENDABLE.has(error.name) ? printableLines(error.message) : inspect(error);
}

/** Its message is left out, since it quotes the command, data and all. */
function isUnauthorized(error: unknown): boolean {
  const { name, codeName, message = '' } = (error ?? {}) as Record<string, string | undefined>;
  const isAtlasRefusal = codeName === 'AtlasError' && message.includes('not allowed to do action');
  return name === 'MongoServerError' && (codeName === 'Unauthorized' || isAtlasRefusal);
}
