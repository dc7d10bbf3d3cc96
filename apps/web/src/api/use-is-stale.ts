import { notifyManager, type Query } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { cache } from './duelog.js';
import { isInDoubt } from './intents.js';

const watch = (watcher: () => void) => cache.getQueryCache().subscribe(notifyManager.batchCalls(watcher));

const isUnconfirmed = (query: Query) =>
  query.isActive() && query.state.data !== undefined && isInDoubt(query.state.error);

/** Whether the page shows anything that the server has since failed to confirm. */
export const useIsStale = () =>
  useSyncExternalStore(watch, () => cache.getQueryCache().getAll().some(isUnconfirmed));
