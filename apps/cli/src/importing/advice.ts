import type { Problem, Sentences } from '@duelog/importer';

const COLUMNS = 'Name your own headers as in --columns player1=home,player2=away.';
const ENCODING =
  'Or name its encoding, as in --encoding utf-16le, utf-16be, windows-1250 (Central European) or windows-1251 (Cyrillic).';
const CHANGED =
  'Add --edit-changed to edit those matches to agree with the file. For rows that are really new games, add --new-rows with their numbers, or --allow-old-rows for all.';

/** The importer knows nothing of this command's options. Here is the one that settles each kind of problem. */
const ADVICE: { [Kind in keyof Sentences]?: string | ((...args: Parameters<Sentences[Kind]>) => string) } = {
  noHeader: 'Or give the columns by position, as in --columns date=1,player1=2,player2=3,result=4.',
  noPlayers: COLUMNS,
  noOutcome: COLUMNS,
  twinColumns: 'Or choose one by its position, as in --columns result=4.',
  noDate: 'Name its column as in --columns date=day, or give every row one as in --default-date 2024-03-31.',
  emptyDate: 'Give undated rows a date as in --default-date 2024-03-31.',
  severalSheets: 'Choose one with --sheet.',
  notText: ENCODING,
  guessedEncoding: ENCODING,
  ambiguousDate: (_cell, ...days) =>
    `Add ${['dmy', 'mdy', 'ymd'].flatMap((order, index) => (days[index] ? `--date-order ${order} for ${days[index]}` : [])).join(', or ')}.`,
  ambiguousZero: 'Add --zero draw, or --zero loss.',
  ambiguousSides: (_cell, left, right) =>
    `Add --columns "player1=${left},player2=${right}" for the first, or --columns "player1=${right},player2=${left}".`,
  disagreement: 'To read only one outcome, name it, as in --columns winner=winner.',
  stranger: 'Mend the names, or add --create-players.',
  banned: 'Remove those rows, or lift the ban with `duelog player unban`.',
  changedDate: CHANGED,
  changedResult: CHANGED,
  changedName: `${CHANGED} A member who was renamed in Duelog must be renamed in the file.`,
  deletedPlayer: 'If the player and their matches are really new, add --allow-old-rows.',
  noOpponent: 'If such a name is a real one, add it with `duelog player add`.',
  newestFirst: 'If they were played the other way round, add --bottom-up.',
  reordered: 'To use another column, add --order-by.',
  enteredByHand: (row) => `If it is another game, add --new-rows ${row}.`,
  olderRows: 'Set that with `duelog rating-order <game> played`.',
};

export function adviceFor({ kind, args = [] }: Problem): string | undefined {
  const advice = ADVICE[kind as keyof Sentences];
  return typeof advice === 'function' ? (advice as (...args: unknown[]) => string)(...args) : advice;
}
