export { describeProblem, FileError, type Place, type Problem, problemsIn } from './file-error.js';
export { fileProblem, type FileSentences, MAX_FILE_BYTES, MAX_ROWS, tooLarge } from './limits.js';
export { type Columns, foldName, readTable, type Row } from './read-table.js';
export { isWorkbook, openSheet, type SheetOptions } from './open-sheet.js';
export { type Line, type Sheet, tidy } from './sheet.js';
export { decodeText, type GivenFile } from './text.js';
