import { createContext, use } from 'react';
import { cache, playerClient } from './duelog.js';
import { attempt, type Commands } from './intents.js';
import { releasePurse } from './purse.js';

/** A control rests for this long after a press, or a quick server would take a double press for two intents. */
const DOUBLE_PRESS_MS = 400;
const MAX_REFETCH_WAIT_MS = 3_000;

/** In whose name commands go: the player's, unless the console says otherwise. */
export const Sender = createContext<Commands>(playerClient);

const pause = (durationMs: number) => new Promise((resolve) => setTimeout(resolve, durationMs));

/** The end of this tab's queue. A control holds one place at most. */
let lastTurn: Promise<unknown> = Promise.resolve();

/** Commands go one at a time. Each ends, well or badly, with the page's data fetched again. */
export function useSendCommand() {
  const client = use(Sender);
  return async (run: (api: Commands) => unknown, subject?: string): Promise<void> => {
    const rest = pause(DOUBLE_PRESS_MS);
    const turn = lastTurn
      .then(releasePurse)
      .then(() => attempt(client, run, subject))
      .finally(() => Promise.race([cache.invalidateQueries(), pause(MAX_REFETCH_WAIT_MS)]));
    lastTurn = turn.catch(() => undefined);
    await turn;
    await rest;
  };
}
