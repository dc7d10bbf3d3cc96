import type { Me } from '@duelog/client';
import { useEffect, useSyncExternalStore } from 'react';
import { cache } from './duelog.js';
import { ME, useMe } from './queries.js';

/** Long enough for a replay to be offered and opened. */
const BRIEF_HOLD_MS = 10_000;

/** A prize would give a battle's result away. So until its replay ends, the purse shows the balance from before. */
let held: Me | undefined;
let isReplaying = false;
let lapse: ReturnType<typeof setTimeout> | undefined;
const watchers = new Set<() => void>();

function hold(next: Me | undefined): void {
  clearTimeout(lapse);
  held = next;
  for (const watcher of watchers) watcher();
}

export function releasePurse(): void {
  if (!isReplaying) hold(undefined);
}

/** For a battle that is about to be fought or shown. */
export function holdPurse(): void {
  hold(held ?? cache.getQueryData<Me>(ME));
  lapse = setTimeout(releasePurse, BRIEF_HOLD_MS);
}

export function useHeldPurse(isHeld: boolean): void {
  useEffect(() => {
    if (!isHeld) return;
    isReplaying = true;
    holdPurse();
    return () => {
      isReplaying = false;
      releasePurse();
    };
  }, [isHeld]);
}

function watch(watcher: () => void) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Undefined until it has loaded, and null while it cannot be confirmed. */
export function usePurse(): string | null | undefined {
  const { data, isError } = useMe();
  const before = useSyncExternalStore(watch, () => held);
  return isError ? null : (before?.id === data?.id ? before : data)?.balance;
}
