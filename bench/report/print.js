import Table from 'cli-table3';
import { tablesOf } from './cells.js';

const COLUMN_WIDTHS = { 5: [40, 26, 34, 22, 18], 3: [40, 26, 76] };

export function print(figures, options) {
  for (const [head, ...lines] of tablesOf(figures, options)) {
    const style = { head: [], border: [], compact: true };
    const table = new Table({ head, style, colWidths: COLUMN_WIDTHS[head.length], wordWrap: true });
    table.push(...lines);
    console.log(table.toString());
  }
}
