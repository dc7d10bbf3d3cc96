import { inspect } from 'node:util';

/** A failure that the user can mend. Its message says how. */
export class CommandError extends Error {
  override name = 'CommandError';
}

// By name, since importing these classes would load the services for every command.
const MENDABLE = new Set(['CommandError', 'FileError', 'GameSettingError', 'SettingsError', 'StackError']);

/** The message alone for what the user can mend, and the whole trace for a bug. */
export function describeFailure(error: unknown): string {
  return error instanceof Error && MENDABLE.has(error.name) ? error.message : inspect(error);
}
