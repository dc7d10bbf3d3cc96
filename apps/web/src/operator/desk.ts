import type { KeyRef } from '@duelog/client';
import type { Reader } from '../api/intents.js';

/** What every section of the console works with. */
export interface Desk {
  /** Reads with the key that the console holds, whatever its role. */
  admin: Reader;
  role: KeyRef['role'];
  /** Shows the progress of the rebuild that a command has started. */
  follow: (rebuildId: string | null) => void;
}

/** A `datetime-local` field's value, which is in the operator's own time zone. */
export const instantOf = (localTime: string) => new Date(localTime).toISOString();

/** The other way round, to the minute. */
export function localTimeOf(instant: string): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
