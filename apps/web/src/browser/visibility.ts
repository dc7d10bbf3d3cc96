import { useSyncExternalStore } from 'react';

function watch(watcher: () => void) {
  document.addEventListener('visibilitychange', watcher);
  return () => document.removeEventListener('visibilitychange', watcher);
}

export const useIsVisible = () => useSyncExternalStore(watch, () => !document.hidden);
