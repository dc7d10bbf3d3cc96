import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { CHECKPOINTS_COLLECTION } from '@duelog/event-log';
import { startDuelog } from '../rig/duelog.js';
import { startNode } from '../rig/node-process.js';
import { historyView } from '../rig/product.js';
import { profile } from '../rig/profiles.js';
import { count, figure, figureOfParts, interleave, MEGABYTE, timeMs } from '../rig/statistics.js';
import { pidsOf, withCpuMs } from '../rig/usage.js';
import { servingViews } from '../seeds/board.js';
import { digestOf, rebuild, REBUILD_TIMEOUT_MS, seedHistory } from '../seeds/history.js';

const PROGRESS_POLL_MS = 20;

export const rows = ['rebuild', 'consumer'];

export async function measure(rig, wanted) {
  const { matches, rounds } = rig.size;
  const few = await seedHistory(rig, matches.few, { readLiveBy: 'ranking' });
  const [small, consumed] = await Promise.all([startDuelog(rig, few), consumerRates(few, rounds)]);
  const live = await digestOf(await servingViews(few.ranking), few.size);
  const consumer = [figure("Ceiling of ranking's consumer", 'matches a second', consumed)];
  if (!wanted.includes('rebuild')) return { consumer };

  const many = await seedHistory(rig, matches.many, { readLiveBy: undefined });
  const large = await startDuelog(rig, many);
  const copier = await startNode(rig, 'bench/rig/copier.js', [], {
    MONGODB_URL: rig.mongodb.url,
    BATTLES: many.battles.name,
    RANKING: many.ranking.name,
  });
  const pids = { ...pidsOf(rig, large), copier: copier.pid };
  const timed = (work) => withCpuMs(pids, async () => ({ tookMs: await timeMs(work) }));
  const runs = await interleave(matches.rounds, {
    few: () => rebuildAndCheck(small, few, timed, live),
    many: () => rebuildAndCheck(large, many, timed),
    copy: () =>
      timed(() => copier.probe('copyHistory', null, REBUILD_TIMEOUT_MS)).finally(() => checkCopy(many)),
  });
  const peakBytes = await large.processes.duelog.probe('peakResidentBytes');
  const shares = await profile(rig, 'rebuild', large.processes, () => rebuild(large));

  const name = `Rebuild of ${count(matches.many)} matches`;
  const rates = (contender) => runs[contender].map(({ tookMs }) => (matches.many / tookMs) * 1_000);
  const seconds = (contender) => runs[contender].map(({ tookMs }) => tookMs / 1_000);
  function cpuFigure(measure, contender, worker) {
    const { cpuMs } = runs[contender].at(-1);
    return figureOfParts(measure, 's', { node: cpuMs[worker] / 1_000, mongod: cpuMs.mongod / 1_000 });
  }
  const figures = [
    figure(`${name}: rate`, 'a second', rates('many'), {
      baseline: { name: 'only reading and inserting', values: rates('copy') },
      atLeast: 0.5,
    }),
    figure(`${name}: time`, 's', seconds('many'), {
      baseline: { name: `of ${count(matches.few)}`, values: seconds('few') },
      atMost: 12,
    }),
    figure(`${name}: peak memory`, 'MB', [peakBytes / MEGABYTE], { atMost: 1_000 }),
    cpuFigure(`${name}: CPU`, 'many', 'duelog'),
    cpuFigure('Only reading and inserting them: CPU', 'copy', 'copier'),
    figureOfParts('Profile of the rebuild', '%', shares),
  ];
  return { rebuild: figures, ...(wanted.includes('consumer') && { consumer }) };
}

/** Watches ranking's checkpoint work through the backlog, and gives the rate of each stretch of it. */
async function consumerRates({ ranking, size }, stretches) {
  const deadlineMs = performance.now() + REBUILD_TIMEOUT_MS;
  const rates = [];
  for (
    let from = { position: 0, atMs: performance.now() };
    from.position < size;
    await delay(PROGRESS_POLL_MS)
  ) {
    const { sources } = await ranking.collection(CHECKPOINTS_COLLECTION).findOne();
    const now = { position: sources.battles?.position ?? 0, atMs: performance.now() };
    assert.ok(now.atMs < deadlineMs, 'Ranking does not catch up.');
    const hasEndedStretch = now.position >= (size * (rates.length + 1)) / stretches;
    if (hasEndedStretch) rates.push(((now.position - from.position) / (now.atMs - from.atMs)) * 1_000);
    if (hasEndedStretch || now.position === 0) from = now;
  }
  return rates;
}

/** Times a rebuild, and checks that new views serve, whole and indexed, with the `live` standings if given. */
async function rebuildAndCheck(duelog, history, timed, live) {
  const before = await servingViews(history.ranking);
  const run = await timed(() => rebuild(duelog));
  const views = await servingViews(history.ranking);
  assert.ok(views.generation > before.generation, 'The old views still serve.');
  const indexes = await views.collection(historyView).indexes();
  assert.equal(indexes.length, historyView.indexes.length + 1, 'A history lacks an index.');
  const digest = await digestOf(views, history.size);
  if (live) assert.equal(digest, live, 'The rebuilt standings differ from the live ones.');
  return run;
}

async function checkCopy({ ranking, size }) {
  assert.equal(await ranking.collection('copy').estimatedDocumentCount(), size * 2);
  await ranking.dropCollection('copy');
}
