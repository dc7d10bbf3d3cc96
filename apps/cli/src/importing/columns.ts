import type { TableOptions } from '@duelog/table-reader';
import { CommandError } from '../failure.js';

const HEADERS = {
  date: ['date', 'played at', 'played on', 'data'],
  player1: ['player1', 'player A', 'white', 'jogador1'],
  player2: ['player2', 'player B', 'black', 'jogador2'],
  result: ['result', 'resultado'],
  winner: ['winner', 'vencedor'],
  score1: ['score1', 'score A'],
  score2: ['score2', 'score B'],
};

export type Column = keyof typeof HEADERS;

/** The ways in which a file can say who won. */
const OUTCOMES: Column[][] = [['result'], ['winner'], ['score1', 'score2']];

const isColumn = (name: string): name is Column => Object.hasOwn(HEADERS, name);

/** What to look for in a file, given `--columns`. If that names an outcome's columns, no other outcome is read. */
export function layoutFor(renamings = ''): TableOptions<Column> {
  const renamed = new Map(renamings.split(',').filter(Boolean).map(parseRenaming));
  const named = OUTCOMES.filter((outcome) => outcome.some((column) => renamed.has(column)));
  const outcomes = named.length > 0 ? named : OUTCOMES;
  const columns = { ...HEADERS };
  for (const column of OUTCOMES.filter((outcome) => !outcomes.includes(outcome)).flat()) columns[column] = [];
  for (const [column, header] of renamed) columns[column] = [header];
  const required = named.length > 0 ? [named.flat()] : outcomes;
  return { columns, required: required.map((outcome) => ['date', 'player1', 'player2', ...outcome]) };
}

function parseRenaming(renaming: string): [Column, string] {
  const [, name = '', header = ''] = /^\s*(\w+)\s*=(.+)$/.exec(renaming) ?? [];
  const column = name.toLowerCase();
  if (isColumn(column)) return [column, header.trim()];
  throw new CommandError(
    `--columns: "${renaming}" is not of the form player1=home. The columns are ${Object.keys(HEADERS).join(', ')}.`,
  );
}
