export const COLUMNS = [
  'date',
  'time',
  'player1',
  'player2',
  'result',
  'winner',
  'loser',
  'score1',
  'score2',
  'status',
] as const;
export type Column = (typeof COLUMNS)[number];

/** The operator's word on some columns: a header, a position from 1, or '' for a column that is not to be read. */
export type Choices = Partial<Record<Column, string>>;
