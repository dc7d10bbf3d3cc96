export { type Columns, foldName } from './header.js';
export { readText } from './read-file.js';
export { readTable, type Row, type Table, type TableOptions } from './read-table.js';
export { describeProblem, FileError, type Problem } from './file-error.js';
