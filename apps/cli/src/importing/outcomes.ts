import { foldNickname, type Pair, type Result, spellingOf, withoutInvisibles } from '@duelog/contracts';
import { foldName } from '@duelog/table-reader';

/** A lone 0 is a draw in Duelog's own notation, and a loss where a result is player1's points. */
export type ZeroMeaning = 'draw' | 'loss';
/** The side that each lone letter stands for, in lower case. */
export type Letters = ReadonlyMap<string, Result>;

const WORDS: [Result, string[]][] = [
  [0, ['draw', 'drawn', 'tie', 'tied', 'empate', 'remis', 'd', 'x', '=']],
  [1, ['player1', 'player 1', 'white', 'home', 'h']],
  [2, ['player2', 'player 2', 'black', 'away']],
];
/** These speak of player1, and so say nothing in a column of winners. */
const RESULT_WORDS: [Result, string[]][] = [
  [1, ['win', 'won', 'w']],
  [2, ['loss', 'lost', 'l']],
];

/** A spreadsheet turns an apostrophe into a curly one as it is typed. */
export function tidyName(cell: string): string {
  return withoutInvisibles(cell).replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
}

/** Reads 3, 3.0, 2,5, 2½, 1/2 and 3E+00. Not 1,000 or 1.000, which may be one or a thousand. */
export function readScore(cell: string): number | undefined {
  const text = cell.replace(/^'/, '').trim();
  const half = /^(?:(\d*) ?½|(?:(\d+) )?1\/2)$/.exec(text);
  if (half) return Number(half[1] ?? half[2] ?? 0) + 0.5;
  if (/^\d([.,]\d+)?e[+-]\d\d?$/i.test(text)) return Number(text.replace(',', '.'));
  return /^\+?(\d+([.,](\d\d?|\d{4,}))?|[.,]5)$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}

export function compareScores(first: number, second: number): Result {
  if (first === second) return 0;
  return first > second ? 1 : 2;
}

/** A player's name, a word such as "draw", or a side's number. */
export function readWinner(cell: string, players: Pair<string>, letters: Letters): Result | undefined {
  const name = tidyName(cell);
  for (const formOf of [spellingOf, foldNickname]) {
    const side = players.map(formOf).indexOf(formOf(name));
    if (side >= 0) return side === 0 ? 1 : 2;
  }
  const text = spellingOf(name);
  if (letters.has(text)) return letters.get(text);
  const number = readScore(cell);
  if (number === 0 || number === 1 || number === 2) return number;
  return number === 0.5 || /^(½|1\/2) ?\p{Pd} ?\1$/u.test(cell) ? 0 : meaningOf(text, WORDS);
}

/** Two scores such as 1-0, ½-½ or 3:1, or whatever names a winner. */
export function readResult(
  cell: string,
  players: Pair<string>,
  zero: ZeroMeaning,
  letters: Letters,
): Result | undefined {
  if (readScore(cell) === 0) return zero === 'draw' ? 0 : 2;
  const [first, second, ...more] = cell.split(/[\p{Pd}\u2212:x×]/iu).map(readScore);
  if (first !== undefined && second !== undefined && more.length === 0) return compareScores(first, second);
  return readWinner(cell, players, letters) ?? meaningOf(cell.toLowerCase(), RESULT_WORDS);
}

/** A lone 2 shows Duelog's notation, and a lone ½ shows points. A column with neither, or both, does not say. */
export function inferZero(cells: string[]): ZeroMeaning | undefined {
  const numbers = new Set(cells.map(readScore));
  if (numbers.has(2) === numbers.has(0.5)) return undefined;
  return numbers.has(2) ? 'draw' : 'loss';
}

/** A is the away side beside H, and a side's own letter under headers such as Player A. Otherwise it is neither. */
export function inferLetters(cells: string[], playerHeaders: Pair<string>): Letters {
  const [first = '', second = ''] = playerHeaders.map(foldName);
  const sides = (one: string, two: string) =>
    new Map<string, Result>([
      [one, 1],
      [two, 2],
    ]);
  if (first.includes('away') && second.includes('home')) return sides('a', 'h');
  if (first.includes('home') && second.includes('away')) return sides('h', 'a');
  if (cells.some((cell) => cell.toLowerCase() === 'h')) return sides('h', 'a');
  const [one, two] = [first.slice(-1), second.slice(-1)];
  const lettered = first.slice(0, -1) === second.slice(0, -1) && ['ab', 'ba'].includes(one + two);
  return lettered ? sides(one, two) : new Map();
}

function meaningOf(word: string, meanings: [Result, string[]][]): Result | undefined {
  return meanings.find(([, words]) => words.includes(word))?.[0];
}
