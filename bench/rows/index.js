import * as settled from './settled.js';

/** Each names its `rows`, and `measure(rig, wantedRows)` gives the figures of each wanted row. */
export const EXPERIMENTS = [settled];

export const ROWS = EXPERIMENTS.flatMap(({ rows }) => rows);
