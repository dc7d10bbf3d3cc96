// Small files with invented names, each shaped like one that a club keeps, and what importing each must give.
import { join } from 'node:path';
import type { Duelog } from '@duelog/client';
import { ROOT } from './duelog-process.js';

export interface ResultsFile {
  name: string;
  /** What the command is told, and the same as the page's fields. */
  flags?: string[];
  fields?: Record<string, string>;
  /** What is said without those. */
  refusal?: string;
  matches: number;
  skipped?: number[];
  /** Wins-losses-draws, or a rating. */
  board: Record<string, string | number>;
}

export const RESULTS_FILES: ResultsFile[] = [
  {
    name: 'go-colour-winner.csv',
    flags: ['--columns', 'player1=Black,player2=White'],
    fields: { 'First player': 'Black', 'Second player': 'White' },
    matches: 5,
    board: { Orla: '4-0-0', Tavi: '1-2-0', Nemi: '0-3-0' },
  },
  { name: 'newest-first.csv', matches: 6, board: { Jule: 1634, Ivo: 1366 } },
  {
    name: 'final-first.csv',
    flags: ['--order-by', 'match_num'],
    fields: { "Order of a day's games": 'match_num' },
    matches: 7,
    board: { Alva: 1898, Bex: 1686 },
  },
  { name: 'double-forfeit.csv', matches: 4, skipped: [3], board: { Sefa: '0-1-0' } },
  { name: 'unplayed-fixtures.csv', matches: 3, skipped: [5, 6, 7], board: { Denby: '0-0-1' } },
  { name: 'names-as-typed.csv', matches: 5, board: { 'Lindt, Bo': '2-0-0' } },
  { name: 'winner-loser.csv', matches: 5, board: { Mika: '3-0-0' } },
  {
    name: 'no-header.csv',
    flags: ['--columns', 'date=1,player1=2,player2=3,result=4'],
    fields: { Date: 'Column 1', 'First player': 'Column 2', 'Second player': 'Column 3', Result: 'Column 4' },
    refusal: 'the file has no header. Add one',
    matches: 5,
    board: { kit: '4-0-0' },
  },
  { name: 'sets.csv', matches: 5, board: { Edda: '3-0-0', Gesa: '0-3-0' } },
  {
    name: 'undated-rows.csv',
    flags: ['--default-date', '2024-03-01'],
    fields: { 'Date for rows without one': '2024-03-01' },
    refusal: 'the game has no date',
    matches: 5,
    board: { Uma: '3-1-0' },
  },
  { name: 'club.pgn', matches: 5, board: { 'Okoro, Ada': '3-0-0' } },
  { name: 'stray-cell.xlsx', matches: 1, board: {} },
];

export const pathOf = (name: string) => join(ROOT, 'tests/fixtures/results-files', name);

/** What a game's board shows of the players in `like`, in the same form. */
export async function boardOf(api: Duelog, game: string, like: ResultsFile['board']) {
  const { items } = await api.getLeaderboard({ board: game, limit: 100 });
  const shown = items.flatMap(({ player: { nickname }, wins, losses, draws, rating }) =>
    nickname in like
      ? [[nickname, typeof like[nickname] === 'number' ? rating : `${wins}-${losses}-${draws}`]]
      : [],
  );
  return Object.fromEntries(shown);
}
