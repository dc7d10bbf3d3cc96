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

/** The message alone for what the user can mend, and the whole trace for a bug. */
export function describeFailure(error: unknown): string {
  if (isProblem(error, 'unauthenticated', 'forbidden'))
    return 'Duelog refused the key. Set DUELOG_ADMIN_KEY to the one that it runs with, or check DUELOG_URL.';
  if (isProblem(error)) return `${printable(error.detail)} (${printable(error.code)})`;
  return error instanceof Error && MENDABLE.has(error.name) ? printableLines(error.message) : inspect(error);
}
