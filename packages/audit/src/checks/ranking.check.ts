import type { Source } from '@duelog/contracts';
import { type Batch, Checkpoints, positionIn } from '@duelog/event-log';
import type { Connection } from 'mongoose';
import type { Check, Evidence } from '../check.js';
import { readLog } from '../read-log.js';

const RANKED_SOURCES = ['accounts', 'battles'] as const;
/** Each correction makes ranking switch to new views, and a replay of the old ones is then of no use. */
const MAX_ATTEMPTS = 5;

export const rankingCheck: Check = {
  name: 'ranking',
  invariant: 'Standings, ranks and histories equal a replay',
  unit: 'commits',
  async run(evidence, findings) {
    const { logs, checkpoints } = evidence.cut;
    const start = checkpoints.ranking;
    const differences = start && (await replayPatiently(evidence));
    for (const source of RANKED_SOURCES) {
      const applied = start && differences ? positionIn(start, source) : 0;
      findings.checked += applied;
      findings.pending += Math.max(logs[source].head - applied, 0);
    }
    for (const difference of differences ?? []) findings.violation(`Ranking's ${difference}.`);
  },
};

async function replayPatiently(evidence: Evidence): Promise<string[] | undefined> {
  const { databases, scratch, signal } = evidence;
  const checkpoints = new Checkpoints(databases.ranking);
  const follow = (source: Source, after: number) => followToEnd(databases[source], after);
  for (let attempt = 1; ; attempt++) {
    const { generation } = await checkpoints.read();
    await scratch.dropDatabase();
    try {
      return await evidence.auditRanking({
        serving: databases.ranking,
        scratch,
        eventLog: { follow },
        signal,
      });
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || (await checkpoints.read()).generation === generation) throw error;
    }
  }
}

/** The replay reads one batch ahead. An empty one makes it look at the log's end only when it needs more. */
async function* followToEnd(database: Connection, after: number): AsyncGenerator<Batch> {
  for (let before = -1; before !== after;) {
    before = after;
    yield { logId: null, commits: [] };
    for await (const commits of readLog(database, after)) {
      after = commits.at(-1)?.position ?? after;
      yield { logId: null, commits };
    }
  }
}
