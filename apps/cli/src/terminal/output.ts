import Table from 'cli-table3';
import { printable, printableLines } from './printable.js';

type Cell = string | number | null | undefined;

const MAX_LISTED = 20;
const BORDERS = ['top', 'bottom', 'mid'].flatMap((edge) =>
  edge === 'mid'
    ? ['mid', 'left-mid', 'mid-mid', 'right-mid']
    : [edge, `${edge}-left`, `${edge}-mid`, `${edge}-right`],
);
const PLAIN = {
  chars: { ...Object.fromEntries([...BORDERS, 'left', 'right'].map((part) => [part, ''])), middle: '  ' },
  style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
};

export interface OutputOptions {
  json?: boolean;
}

/** Prints a command's answer: as JSON if asked, and otherwise as the lines for people. */
export function show({ json }: OutputOptions, answer: unknown, lines: string | string[]): void {
  console.log(
    json ? printableLines(JSON.stringify(answer, null, 2)) : [lines].flat().map(printable).join('\n'),
  );
}

/** A remark beside the answer. It goes to standard error, so that the answer can be piped. */
export function remark(text: string): void {
  console.error(printable(text));
}

/** Lines of aligned columns. Numbers stand to the right. */
export function table(rows: Cell[][]): string[] {
  const layout = new Table(PLAIN);
  const isNumeric = (column: number) => rows.slice(1).every((row) => typeof (row[column] ?? 0) === 'number');
  for (const row of rows) {
    layout.push(
      row.map((cell, column) => ({
        content: printable(String(cell ?? '-')),
        hAlign: isNumeric(column) ? ('right' as const) : ('left' as const),
      })),
    );
  }
  return layout
    .toString()
    .split('\n')
    .map((line) => line.trimEnd());
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export function minuteOf(time: string): string {
  return time.slice(0, 16).replace('T', ' ');
}

/** The first few, and a count of the rest. */
export function listed(items: (string | number)[]): string {
  const rest = items.length - MAX_LISTED;
  return items.slice(0, MAX_LISTED).join(', ') + (rest > 0 ? ` and ${rest.toLocaleString('en')} more` : '');
}
