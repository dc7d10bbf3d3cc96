import { hashOf } from './genome.js';

export const SABER_COLORS = {
  blue: '#3d9bff',
  green: '#3ddc6a',
  purple: '#b45cff',
  yellow: '#ffd83d',
  orange: '#ff8f2e',
  red: '#ff3b47',
} as const;

const WORDS: [RegExp, string][] = [
  [/blue|azul/, SABER_COLORS.blue],
  [/green|verde/, SABER_COLORS.green],
  [/purple|violet|rox[oa]|lil[aá]/, SABER_COLORS.purple],
  [/yellow|gold|amarel|dourad/, SABER_COLORS.yellow],
  [/orange|amber|laranja/, SABER_COLORS.orange],
  [/\bred\b|crimson|scarlet|vermelh/, SABER_COLORS.red],
  [/pink|magenta|rosa/, '#ff5cc0'],
  [/cyan|teal|turqu|ciano/, '#2fe0e0'],
  [/white|silver|branc|prat/, '#dfe8ff'],
  [/black|pret|negr/, '#5b5470'],
];

/** A player's own words for a colour, as a CSS colour. The words themselves never reach a style. */
export function saberColorOf(described: string): string {
  const words = described.toLowerCase();
  if (/^#([0-9a-f]{3}){1,2}$/.test(words)) return words;
  return WORDS.find(([pattern]) => pattern.test(words))?.[1] ?? `hsl(${hashOf(words) % 360} 95% 62%)`;
}
