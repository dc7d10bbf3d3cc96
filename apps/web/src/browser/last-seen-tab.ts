import { randomKey } from '@duelog/client';
import { useSyncExternalStore } from 'react';
import { lastingStorage } from './storage.js';

/** Not a Web Lock, which a page served over plain HTTP lacks. */
const STORAGE_KEY = 'duelog.lastSeenTab';
const tabId = randomKey();

const isLastSeen = () => (lastingStorage?.getItem(STORAGE_KEY) ?? tabId) === tabId;

function watch(watcher: () => void) {
  const done = new AbortController();
  const { signal } = done;
  function claimIf(shouldClaim: boolean) {
    if (shouldClaim) lastingStorage?.setItem(STORAGE_KEY, tabId);
    watcher();
  }
  document.addEventListener('visibilitychange', () => claimIf(!document.hidden), { signal });
  addEventListener('storage', () => claimIf(lastingStorage?.getItem(STORAGE_KEY) === null), { signal });
  addEventListener('pagehide', () => isLastSeen() && lastingStorage?.removeItem(STORAGE_KEY), { signal });
  claimIf(true);
  return () => done.abort();
}

/** True in one of a browser's tabs: the last to be opened or shown, or another once that one has closed. */
export const useIsLastSeenTab = () => useSyncExternalStore(watch, isLastSeen);
