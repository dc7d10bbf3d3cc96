import { type FileSentences, problemsIn } from '@duelog/table-reader';

const MAX_QUOTED_CHARACTERS = 60;

export function quoted(cell: string): string {
  return JSON.stringify(
    cell.length > MAX_QUOTED_CHARACTERS ? `${cell.slice(0, MAX_QUOTED_CHARACTERS)}…` : cell,
  );
}

const listed = (cells: string[]) => cells.map(quoted).join(', ');
const ORDER_NAMES: Record<string, string> = {
  dmy: 'day, month, year',
  mdy: 'month, day, year',
  ymd: 'year, month, day',
};

/** All that an import can say. None names an option or a control: the command and the page each add their own. */
const SENTENCES = {
  // The header.
  noHeader: () =>
    'it holds a result, so the file has no header. Add one above it, such as date,player1,player2,result.',
  noPlayers: (...headers: string[]) =>
    `the header lacks the two players, such as "player1" and "player2". It has ${listed(headers)}.`,
  noOutcome: (...headers: string[]) =>
    `the header lacks "result", "winner", or "score1" and "score2". It has ${listed(headers)}.`,
  noDate: () => 'the header lacks "date".',
  noSuchColumn: (name: string, ...headers: string[]) =>
    `the header lacks ${quoted(name)}. It has ${listed(headers)}.`,
  twinColumns: (name: string) => `two columns are called ${quoted(name)}. Remove or rename one.`,
  noRows: () => 'it has a header, but no results below it.',

  // Doubts about a whole column.
  ambiguousDate: (cell: string, ...days: string[]) =>
    `${quoted(cell)} is ambiguous: it may be ${days.filter(Boolean).join(' or ')}.`,
  swappedDate: (cell: string) =>
    `${quoted(cell)} seems to have its day and month swapped: the spreadsheet made dates of the days up to 12, and left the later ones as text. Import the original CSV, or enter the dates again.`,
  notDates: (cell: string, count: number) =>
    `${quoted(cell)} is not a date, and nor are ${count.toLocaleString('en')} cells above it. Write them as 2024-03-31.`,
  ambiguousZero: () => 'a lone 0 is ambiguous: it may be a draw, or a loss for the first player.',
  ambiguousSides: (cell: string, left: string, right: string) =>
    `${quoted(cell)} is ambiguous: it may speak first of ${quoted(left)}, or of ${quoted(right)}.`,
  mirrored: () => "every game is listed twice, once from each player's side. Keep one row for each.",
  badDefaultDate: (text: string) =>
    `the date for undated rows, ${quoted(text)}, is not a past date such as 2024-03-31.`,

  // A row that stops the import.
  otherSeparator: () => "it seems to have another separator than the header's, or to be one quoted cell.",
  emptyCell: () => 'it is empty.',
  emptyDate: () => 'it is empty, so the game has no date.',
  notADate: (cell: string) => `${quoted(cell)} is not a date. Write it as 2024-03-31.`,
  notATime: (cell: string) => `${quoted(cell)} is not a time. Write it as 18:30.`,
  otherDateOrder: (cell: string, order: string) =>
    `${quoted(cell)} does not fit the order of this file's dates: ${ORDER_NAMES[order]}.`,
  future: (cell: string) => `${quoted(cell)} lies in the future.`,
  strayYear: (cell: string, year: number) =>
    `${quoted(cell)} reads as ${year}, decades from every other row. Write its year in full.`,
  notAName: (cell: string, rule: string) => `${quoted(cell)} cannot be a nickname. ${rule}.`,
  bothSides: (name: string) => `${quoted(name)} is on both sides.`,
  onePlayer: (first: string, second: string) => `${quoted(first)} and ${quoted(second)} are one player.`,
  notAResult: (cell: string) =>
    `${quoted(cell)} is not a result. Write 1-0, 0-1, ½-½, two scores such as 3-1, or the name of the winner.`,
  resultAsDate: (cell: string) =>
    `${quoted(cell)} is not a result, but a date that a spreadsheet made of one. Format the column as text, and enter it again.`,
  whichSide: (cell: string) =>
    `${quoted(cell)} names a side, but the players' headers do not say whose it is. Write the name of the winner.`,
  whoseScore: (cell: string) =>
    `${quoted(cell)} may speak first of White, or of the player, who had Black. Write the name of the winner.`,
  unfinished: (cell: string) =>
    `${quoted(cell)} is an unfinished score, which does not say who won. Write the name of the winner.`,
  notAWinner: (cell: string) => `${quoted(cell)} is neither of the row's players, nor "draw".`,
  notAScore: (cell: string) => `${quoted(cell)} is not a score such as 3, 1500 or 2.5.`,
  noWinner: () => 'it has no winner. Write "draw" for a draw, or "not played".',
  disagreement: () => 'its columns disagree on who won.',
  noDraws: (game: string) => `it is a draw, and ${game} has none.`,
  notAnOrder: (cell: string) => `${quoted(cell)} is not a number, a time, or a round such as QF.`,
  tooMuchKept: (bytes: number) => `the columns to keep hold more than ${bytes} bytes.`,
  tooMuchKeptInAll: (characters: number) =>
    `the columns to keep hold more than the limit of ${characters.toLocaleString('en')} characters in all. Keep fewer, or split it.`,
  tooManyProblems: (row: number) => `it has so many problems that reading stopped at row ${row}.`,
  tooManyNames: (names: number) =>
    `it names more than the limit of ${names.toLocaleString('en')} players. Split it.`,
  stranger: (name: string, similar?: string) =>
    `no player is called ${quoted(name)}.${similar ? ` Is it ${quoted(similar)}?` : ''}`,
  banned: (name: string) => `${quoted(name)} is banned, so no new result of theirs counts.`,

  // A row that was changed since it was imported.
  changedDate: (matchId: string, before: string, after: string) =>
    `its date seems to have changed from ${before} to ${after} since it was imported as match ${matchId}.`,
  changedName: (matchId: string, before: string, after: string) =>
    `its player seems to have changed from ${quoted(before)} to ${quoted(after)} since it was imported as match ${matchId}.`,
  changedResult: (matchId: string) =>
    `its result seems to have changed since it was imported as match ${matchId}.`,
  deletedPlayer: (name: string) =>
    `${quoted(name)} is no player now, but seems to have been imported before and then deleted. Remove their rows.`,

  // A row that is skipped.
  notPlayed: () => 'not played.',
  noGame: (cell: string) => `${quoted(cell)} says that no game was played.`,
  doubleForfeit: () => '0-0 among chess results is a double forfeit.',
  noOpponent: (name: string) => `${quoted(name)} stands for a missing player.`,
  doubles: () => 'a game of doubles.',
  totals: () => 'a row of totals.',
  note: (cell: string) => `${quoted(cell)} is a note, not a game.`,
  merged: (first: string, second: string) =>
    `${quoted(first)} and ${quoted(second)} have been merged into one player.`,

  // Warnings.
  guessedEncoding: (encoding: string) =>
    `The file is not UTF-8, and was read as ${encoding}. If names look garbled, save it as UTF-8.`,
  respelt: (cell: string, name: string) =>
    `${quoted(cell)} becomes ${quoted(name)}, since a nickname cannot hold a slash.`,
  nilNil: (row: number) =>
    `0-0 counts as a draw, first in row ${row}. If it is a double forfeit, write 0F-0F.`,
  shootOut: (row: number) => `A level score counts as a draw even after a shoot-out, first in row ${row}.`,
  zeroWinner: (column: string) =>
    `${quoted(column)} holds only 0 and 1, and 0 counts as a draw. If it is a win for the second player, write 2.`,
  doubtfulNote: (row: number, note: string) =>
    `Row ${row} counts as played, although it says ${quoted(note)}. If such a row is no game, write "not played" there.`,
  partlyMirrored: (rows: number, row: number) =>
    `${rows.toLocaleString('en')} rows, first row ${row}, may give one game from each player's side. Each counts as a game.`,
  reordered: (column: string) => `Games of one day are put in the order of ${quoted(column)}.`,
  newestFirst: () =>
    "The file runs from newest to oldest, but gives no times, so each day's games count from the top down.",

  enteredByHand: (row: number, matchId: string) =>
    `Row ${row} was already entered, as match ${matchId}, and is not recorded again.`,
  otherResult: (row: number, matchId: string) =>
    `Row ${row} counts as a new match, but match ${matchId} has its date and players with another result. If the row replaces that match, void it.`,
  notCompared: (matches: number) =>
    `Only ${matches.toLocaleString('en')} of the matches on these days were compared with the new rows.`,
  olderRows: (rows: number, day: string) =>
    `${rows === 1 ? '1 row is' : `${rows.toLocaleString('en')} rows are`} older than the latest rated match (${day}). Ratings follow the order of recording, unless the game has ratingOrder: played.`,
};

export type Sentences = typeof SENTENCES & FileSentences;

export const problem = problemsIn(SENTENCES);
