import type { Language } from '@duelog/game-kit';

/** The choices in a header such as Accept, the most wanted first. */
function ranked(header = ''): string[] {
  return header
    .toLowerCase()
    .split(',')
    .map((part) => ({
      choice: part.split(';', 1).join().trim(),
      quality: Number(/;\s*q=([\d.]+)/.exec(part)?.[1] ?? 1),
    }))
    .filter(({ quality }) => quality > 0)
    .sort((a, b) => b.quality - a.quality)
    .map(({ choice }) => choice);
}

export function languageOf(acceptLanguage: string | undefined): Language {
  const known = ranked(acceptLanguage).find((tag) => /^(en|pt)(-|$)/.test(tag));
  return known?.startsWith('pt') ? 'pt-BR' : 'en';
}

export function prefersCsv(accept: string | undefined): boolean {
  return ranked(accept).find((type) => type === 'text/csv' || type === 'application/json') === 'text/csv';
}

export function prefersAsync(prefer: string | undefined): boolean {
  return prefer !== undefined && ranked(prefer).includes('respond-async');
}
