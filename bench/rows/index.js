import * as battle from './battle.js';
import * as cluster from './cluster.js';
import * as corrections from './corrections.js';
import * as log from './log.js';
import * as logins from './logins.js';
import * as moves from './moves.js';
import * as pairing from './pairing.js';
import * as ranks from './ranks.js';
import * as reads from './reads.js';
import * as rebuild from './rebuild.js';
import * as single from './single.js';
import * as start from './start.js';
import * as streams from './streams.js';
import * as swiss from './swiss.js';
import * as tables from './tables.js';
import * as veteran from './veteran.js';

/** Each names its `rows`, and `measure(rig, wantedRows)` gives the figures of each wanted row. */
export const EXPERIMENTS = [
  reads,
  single,
  cluster,
  moves,
  tables,
  ranks,
  rebuild,
  corrections,
  veteran,
  pairing,
  swiss,
  streams,
  battle,
  log,
  logins,
  start,
];

export const ROWS = EXPERIMENTS.flatMap(({ rows }) => rows);
