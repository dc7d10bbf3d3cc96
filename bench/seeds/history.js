import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { BACKENDS } from '@duelog/contracts';
import { CHECKPOINTS_COLLECTION } from '@duelog/event-log';
import { waitUntil } from '@duelog/local-stack';
import { startDuelog } from '../rig/duelog.js';
import { historyView, standingsView } from '../rig/product.js';
import { seedPlayers } from './players.js';
import { seedResults } from './results.js';

export const REBUILD_TIMEOUT_MS = 20 * 60_000;

/** A stopped Duelog with a long log of matches. Every consumer but one is told that it has read them. */
export async function seedHistory(rig, size, { readLiveBy, rareEvery }) {
  const namespace = rig.newNamespace();
  const history = { namespace, size };
  for (const service of BACKENDS) history[service] = await rig.database(namespace, service);
  const players = await seedPlayers(history.accounts, rig.size.matches.players);
  const duelog = await startDuelog(rig, { namespace });
  await duelog.caughtUp();
  await duelog.stop();

  const position = await seedResults(history.battles, players, size, rareEvery);
  const skipped = { 'sources.battles': { position, reactedTo: position, logId: null } };
  for (const service of BACKENDS.filter((service) => service !== readLiveBy)) {
    await history[service].collection(CHECKPOINTS_COLLECTION).updateOne({}, { $set: skipped });
  }
  return { ...history, players };
}

export async function rebuild(duelog) {
  await rebuilt(
    duelog,
    (await duelog.api.post('/admin/rebuilds', { service: 'ranking' }, duelog.adminKey)).id,
  );
}

export function rebuilt({ api, adminKey }, id) {
  return waitUntil('the rebuild', REBUILD_TIMEOUT_MS, async () => {
    const { status, error } = await api.get(`/admin/rebuilds/${id}`, adminKey);
    assert.ifError(error);
    return status === 'done';
  });
}

/** A digest of the standings. Every match must be in two histories, and won once on each of two boards. */
export async function digestOf(views, matches) {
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
