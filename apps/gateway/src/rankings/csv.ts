import { pipeline, Readable } from 'node:stream';
import { stringify } from 'csv-stringify';

export interface Sheet {
  fileName: string;
  /** Each header, and the path of its value in a row. */
  columns: Record<string, string>;
}

const same = (...names: string[]) => Object.fromEntries(names.map((name) => [name, name]));

export const LEADERBOARD_SHEET: Sheet = {
  fileName: 'leaderboard.csv',
  columns: {
    rank: 'rank',
    playerId: 'player.id',
    nickname: 'player.nickname',
    ...same('score', 'wins', 'losses', 'draws', 'rating', 'deviation', 'provisional'),
  },
};

export const HISTORY_SHEET: Sheet = {
  fileName: 'history.csv',
  columns: {
    ...same('matchId', 'endedAt', 'game'),
    opponentId: 'opponent.id',
    opponent: 'opponent.nickname',
    ...same('outcome', 'ranked', 'scoreChange', 'scoreAfter', 'ratingBefore', 'ratingAfter'),
  },
};

/** A failure of the rows destroys the stream, so a file that was cut short never looks complete. */
export function toCsv(
  { columns }: Pick<Sheet, 'columns'>,
  rows: Iterable<object> | AsyncIterable<object>,
): Readable {
  const csv = stringify({
    header: true,
    columns: Object.entries(columns).map(([header, key]) => ({ header, key })),
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    // Without it, Excel reads UTF-8 in the machine's own code page.
    bom: true,
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }), boolean: String },
  });
  return pipeline(Readable.from(rows), csv, () => undefined);
}
