import { browserStore, createClient, type DuelogError, type Ref } from '@duelog/client';
import { QueryClient } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { lastingStorage } from '../browser/storage.js';
import { language } from '../language/language.js';
import type { Reader } from './intents.js';
import { fetchNotingTime } from './server-clock.js';

/** Somebody is waiting at the screen, and every error offers to try again. */
export const PATIENCE = { retries: 2, retryForMs: 5_000, timeoutMs: 15_000 };
const FRESH_MS = 2_000;
/** Other people, other tabs and the operator change things of which no push tells. */
export const POLL_MS = 5_000;

/** For `Sender` alone. Pages read through `duelog`. */
export const playerClient = createClient({
  store: lastingStorage && browserStore(),
  language,
  fetch: fetchNotingTime,
  ...PATIENCE,
});
export const duelog: Reader = playerClient;

// The SDK does the retrying, and a server on this machine answers even when the browser is offline.
export const cache = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: FRESH_MS, refetchInterval: POLL_MS, networkMode: 'always' },
  },
});

let viewer: Ref | null = null;
let isLeaving = false;
const watchers = new Set<() => void>();
const notify = () => watchers.forEach((watcher) => watcher());

/** Call once, before the first render. `onEnded` hears of a login that this tab did not end. */
export async function restoreLogin(onEnded: (refusal?: DuelogError) => void): Promise<void> {
  viewer = (await duelog.session())?.player ?? null;
  duelog.onSession((session, refusal) => {
    const isSame = session?.player.id === viewer?.id;
    if (isSame && session?.player.nickname === viewer?.nickname) return;
    if (!session && !isLeaving) onEnded(refusal);
    viewer = session?.player ?? null;
    if (!isSame) cache.removeQueries({ queryKey: ['me'] });
    notify();
  });
}

function watch(watcher: () => void) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** The player who is logged in, in this tab or another. */
export const useViewer = () => useSyncExternalStore(watch, () => viewer);

export const useIsLeaving = () => useSyncExternalStore(watch, () => isLeaving);

/** Runs a command that ends the login. The server cuts the pushes before it answers, which is no lost connection. */
export async function leave(command: () => Promise<unknown>): Promise<void> {
  isLeaving = true;
  notify();
  await command().finally(() => {
    isLeaving = false;
    notify();
  });
}
