const STORAGE_KEY = 'duelog.theme';

export const storedTheme = () => localStorage.getItem(STORAGE_KEY) ?? 'system';

export function applyTheme(theme: string): void {
  localStorage.setItem(STORAGE_KEY, theme);
  document.documentElement.dataset.theme = theme;
}
