// The reader is `@duelog/importer/read`, so that a page can load it apart, in a worker.
export { MAX_FILE_BYTES, type Problem, tooLarge } from '@duelog/table-reader';
export type { Progress } from './batches.js';
export { type Choices, type Column, COLUMNS } from './column-names.js';
export { type Plan, planImport, type PlanOptions } from './plan-import.js';
export type { Reading, ReadingOptions } from './read-results.js';
export { recordImport } from './record-import.js';
export { quoted, type Sentences } from './sentences.js';
