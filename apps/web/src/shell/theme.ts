import { lastingStorage } from '../browser/storage.js';

const STORAGE_KEY = 'duelog.theme';

export const storedTheme = () => lastingStorage?.getItem(STORAGE_KEY) ?? 'system';

export function applyTheme(theme: string): void {
  lastingStorage?.setItem(STORAGE_KEY, theme);
  document.documentElement.dataset.theme = theme;
}
