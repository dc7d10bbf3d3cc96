import { lastingStorage } from '../browser/storage.js';

export const LANGUAGES = { en: 'English', 'pt-BR': 'Português' };
export type Language = keyof typeof LANGUAGES;

const STORAGE_KEY = 'duelog.language';

function preferredLanguage(): Language {
  const wishes = [lastingStorage?.getItem(STORAGE_KEY) ?? '', ...navigator.languages];
  return wishes.find((tag) => /^(en|pt)\b/.test(tag))?.startsWith('pt') ? 'pt-BR' : 'en';
}

/** Fixed for the life of the page, so that texts are plain constants. */
export const language = preferredLanguage();

export function switchLanguage(next: string): void {
  lastingStorage?.setItem(STORAGE_KEY, next);
  location.reload();
}

/** The English texts give the type, so a missing translation does not compile. */
export function translated<Texts>(english: Texts, portuguese: NoInfer<Texts>): Texts {
  return language === 'en' ? english : portuguese;
}
