import Papa from 'papaparse';
import { FileError } from './file-error.js';
import { fileProblem, MAX_HEADER_ROW, MAX_LINE_CHARACTERS, MAX_LINES, MAX_ROWS } from './limits.js';
import { bestHeader, type Fit, isFilled, type Line, type Sheet, tidy } from './sheet.js';

const LONG_LINE = new RegExp(`(?:^|\\n)[^\\n]{${MAX_LINE_CHARACTERS + 1}}`);

/** CSV and its kin. Titles have separators of their own, so the delimiter is what the library finds in the header. */
export function openDelimited(file: string, given: string, fit: Fit): Sheet | undefined {
  if (LONG_LINE.test(given)) throw new FileError(file, [fileProblem({}, 'longLine', MAX_LINE_CHARACTERS)]);
  // To the library, a quote opens a cell only straight after the separator.
  const text = given.replace(/(^|[,;\t|\n]) +"/g, '$1"');
  const top = text.split('\n', MAX_HEADER_ROW).map((line, index) => {
    const { data, meta } = Papa.parse<string[]>(line);
    return { row: index + 1, cells: data[0]?.map(tidy) ?? [], delimiter: meta.delimiter };
  });
  const delimiter = bestHeader(top, fit)?.delimiter;

  function forEach(visit: (line: Line) => void, preview = 0) {
    let row = 0;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      preview,
      fastMode: false,
      step({ data, errors }) {
        const line = { row: ++row, cells: data.map(tidy) };
        if (errors.some(({ type }) => type === 'Quotes'))
          throw new FileError(file, [fileProblem(line, 'unmatchedQuote')]);
        if (row > MAX_LINES) throw new FileError(file, [fileProblem({}, 'tooManyRows', MAX_ROWS)]);
        if (isFilled(line)) visit(line);
      },
    });
  }

  // Again, since a quoted cell can hold the end of a line.
  const rows: Line[] = [];
  forEach((line) => rows.push(line), MAX_HEADER_ROW);
  const header = bestHeader(rows, fit);
  return header && { header, forEach };
}
