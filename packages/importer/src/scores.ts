import type { Result } from '@duelog/contracts';

const MAX_SCORE_CHARACTERS = 200;
const DASH = /[\p{Pd}\u2212]/gu;
const SET = /^(\d{1,3})[-:/x](\d{1,3})$/;
/** After extra time, and the like: the score before it stands. */
const AFTERTHOUGHT = /\s*\b(a\.?e\.?t|n\.? ?v|ot|et|ap)\.?$/;
const MAX_GAMES_TO_WIN = 4;
/** Each game's winner, as in "2 1 2", and tennis sets with no dashes, as in "3 6 2 6". */
const OTHER_NUMBERS = /^([012] )+[012]$|^(([0-5] [67]|[67] [0-7])( |$)){2}$/;
const RETIRED = /\b(ret|retd|retired|rtd|def|default|aufg|ab|abd)\b/;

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

/** Two scores, as in 1-0, ½-½ or 3:1. */
export function readPair(cell: string): [number, number] | undefined {
  const [first, second, ...more] = cell
    .replace(DASH, '-')
    .split(/[-:x×]/i)
    .map(readScore);
  return first !== undefined && second !== undefined && more.length === 0 ? [first, second] : undefined;
}

/**
 * Who a line of scores says has won: "2-1 (1-0)", tennis's "7-6(5) 4-6 [10-7]", or table tennis's "11-9, 9-11, 11-7"
 * and "9, -9, 7". A level score with a shoot-out is a `shootOut`. Undefined if the cell is no such line.
 */
export function readScoreLine(cell: string): Result | 'shootOut' | 'unfinished' | undefined {
  if (cell.length > MAX_SCORE_CHARACTERS) return undefined;
  const text = cell.toLowerCase().replace(DASH, '-').replace(/^'/, '');
  if (RETIRED.test(text)) return 'unfinished';
  const bare = text
    .replace(/\([^()]*\)/g, ' ')
    .trim()
    .replace(AFTERTHOUGHT, '');

  const pair = readPair(bare);
  if (pair)
    return pair[0] === pair[1] && /^\(\d+\)|pen|pso|\d ?p?\)$/.test(text) && /^\(|p/.test(text)
      ? 'shootOut'
      : compareScores(...pair);

  const sets = gamesIn(bare) ?? setsIn(bare);
  if (!sets || sets.length < 2) return undefined;
  // A tie-break in place of the last set is often in brackets of its own.
  const decider = / \((\d+-\d+)\)$/.exec(text)?.[1];
  const result = majorityOf(sets);
  return result === 'unfinished' && decider ? majorityOf(setsIn(decider) ?? []) : result;
}

/** Each number is the loser's points in one game, with a minus where the first player lost it. */
function gamesIn(text: string): Result[] | undefined {
  const points = text.split(/[\s,;]+/);
  const arePoints = points.every((point) => /^[+-]?[0-3]?\d$/.test(point));
  if (points.length < 3 || !arePoints || OTHER_NUMBERS.test(text)) return undefined;
  const games = points.map((point) => (point.startsWith('-') ? 2 : 1));
  return games.filter((game) => game === games.at(-1)).length <= MAX_GAMES_TO_WIN ? games : undefined;
}

function setsIn(text: string): Result[] | undefined {
  const parts = text.replace(/ ?([-:]) ?/g, '$1').split(text.includes('-') ? /[\s,;/|[\]]+/ : /[\s,;|[\]]+/);
  const sets = parts.filter(Boolean).map((part) => SET.exec(part));
  return sets.every((set) => set !== null)
    ? sets.map(([, first, second]) => compareScores(Number(first), Number(second)))
    : undefined;
}

function majorityOf(sets: Result[]): Result | 'unfinished' {
  const won = (side: Result) => sets.filter((set) => set === side).length;
  return compareScores(won(1), won(2)) || 'unfinished';
}
