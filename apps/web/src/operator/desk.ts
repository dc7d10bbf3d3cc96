import type { Reader } from '../api/intents.js';

/** What every section of the console works with. */
export interface Desk {
  admin: Reader;
  /** Shows the progress of the rebuild that a command has started. */
  follow: (rebuildId: string | null) => void;
}

/** A `datetime-local` field's value, which is in the operator's own time zone. */
export const instantOf = (localTime: string) => new Date(localTime).toISOString();
