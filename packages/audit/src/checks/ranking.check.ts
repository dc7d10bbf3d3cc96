import { type LogName, sourcesOf } from '@duelog/contracts';
import { type Batch, Checkpoints, positionIn } from '@duelog/event-log';
import { type Databases, withScratchGeneration } from '@duelog/service-kit';
import type { Check, Evidence } from '../check.js';
import { readLog } from '../read-log.js';

/** Each correction makes ranking switch to new views, and a replay of the old ones is then of no use. */
const MAX_ATTEMPTS = 5;

export const rankingCheck: Check = {
  name: 'ranking',
  invariant: 'Standings, ranks and histories equal a replay',
  unit: 'commits',
  async run(evidence, findings) {
    const { logs, checkpoints } = evidence.cut;
    const start = checkpoints.ranking;
    const differences = start && (await replayUntilStable(evidence));
    for (const source of sourcesOf('ranking')) {
      const applied = start && differences ? positionIn(start, source) : 0;
      findings.checked += applied;
      findings.pending += Math.max(logs[source].head - applied, 0);
    }
    for (const difference of differences ?? []) findings.violation(`Ranking's ${difference}.`);
  },
};

async function replayUntilStable(evidence: Evidence): Promise<string[] | undefined> {
  const { databases, services, signal } = evidence;
  const auditViews = services.find(({ name }) => name === 'ranking')!.auditViews!;
  const checkpoints = new Checkpoints(databases.ranking);
  const follow = (source: LogName, after: number) => followToEnd(databases, source, after);
  for (let attempt = 1; ; attempt++) {
    const { generation } = await checkpoints.read();
    try {
      return await withScratchGeneration(databases.ranking, (scratch) =>
        auditViews({ serving: databases.ranking, scratch, eventLog: { follow }, signal }),
      );
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || (await checkpoints.read()).generation === generation) throw error;
    }
  }
}

/** The replay reads one batch ahead. An empty one makes it look at the log's end only when it needs more. */
async function* followToEnd(databases: Databases, log: LogName, after: number): AsyncGenerator<Batch> {
  for (let before = -1; before !== after;) {
    before = after;
    yield { logId: null, commits: [] };
    for await (const commits of readLog(databases, log, after)) {
      after = commits.at(-1)?.position ?? after;
      yield { logId: null, commits };
    }
  }
}
