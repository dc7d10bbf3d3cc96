import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { BACKENDS } from '@duelog/contracts';
import { CHECKPOINTS_COLLECTION } from '@duelog/event-log';
import { waitUntil } from '@duelog/local-stack';
import { startDuelog } from '../rig/duelog.js';
import { startNode } from '../rig/node-process.js';
import { historyView, standingsView } from '../rig/product.js';
import { profile } from '../rig/profiles.js';
import { count, figure, figureOfParts, interleave, MEGABYTE, timeMs } from '../rig/statistics.js';
import { pidsOf, withCpuMs } from '../rig/usage.js';
import { servingViews } from '../seeds/board.js';
import { seedPlayers } from '../seeds/players.js';
import { seedResults } from '../seeds/results.js';

const REBUILD_TIMEOUT_MS = 20 * 60_000;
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

/** A stopped Duelog with a long log of matches. Every consumer but one is told that it has read them. */
async function seedHistory(rig, size, { readLiveBy }) {
  const namespace = rig.newNamespace();
  const history = { namespace, size };
  for (const service of BACKENDS) history[service] = await rig.database(namespace, service);
  const players = await seedPlayers(history.accounts, rig.size.matches.players);
  const duelog = await startDuelog(rig, { namespace });
  await duelog.caughtUp();
  await duelog.stop();

  const position = await seedResults(history.battles, players, size);
  const skipped = { 'sources.battles': { position, reactedTo: position, logId: null } };
  for (const service of BACKENDS.filter((service) => service !== readLiveBy)) {
    await history[service].collection(CHECKPOINTS_COLLECTION).updateOne({}, { $set: skipped });
  }
  return history;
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

async function rebuild({ api, adminKey }) {
  const { id } = await api.post('/admin/rebuilds', { service: 'ranking' }, adminKey);
  await waitUntil('the rebuild', REBUILD_TIMEOUT_MS, async () => {
    const { status, error } = await api.get(`/admin/rebuilds/${id}`, adminKey);
    assert.ifError(error);
    return status === 'done';
  });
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

/** A digest of the standings. Every match must be in two histories, and won once on each of two boards. */
async function digestOf(views, matches) {
  assert.equal(await views.collection(historyView).estimatedDocumentCount(), matches * 2);
  const digest = createHash('sha256');
  let wins = 0;
  for await (const { standing } of views.collection(standingsView).find().sort({ _id: 1 })) {
    wins += standing.wins;
    digest.update(JSON.stringify(standing));
  }
  assert.equal(wins, matches * 2);
  return digest.digest('hex');
}

async function checkCopy({ ranking, size }) {
  assert.equal(await ranking.collection('copy').estimatedDocumentCount(), size * 2);
  await ranking.dropCollection('copy');
}
