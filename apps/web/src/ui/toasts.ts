import { useSyncExternalStore } from 'react';
import { tellInTitle } from './title.js';

const SHOWN_MS = 8_000;
const MAX_TOASTS = 5;

export interface Toast {
  text: string;
  tone?: 'bad';
  link?: { href: string; label: string };
  /** It stays until it is closed, as one does that comes while the tab is hidden. */
  stays?: boolean;
}

let toasts: Toast[] = [];
const watchers = new Set<() => void>();

function replaceToasts(next: Toast[]): void {
  toasts = next;
  for (const watcher of watchers) watcher();
}

export const dismissToast = (toast: Toast) => replaceToasts(toasts.filter((other) => other !== toast));

export const dismissFailures = () => replaceToasts(toasts.filter(({ tone }) => tone !== 'bad'));

export function showToast(toast: Toast): void {
  replaceToasts([...toasts.filter(({ text }) => text !== toast.text), toast].slice(-MAX_TOASTS));
  tellInTitle(toast.text);
  if (!toast.stays && !document.hidden) setTimeout(dismissToast, SHOWN_MS, toast);
}

function watch(watcher: () => void) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export const useToasts = () => useSyncExternalStore(watch, () => toasts);
