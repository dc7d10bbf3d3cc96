// The operator's changes to the past. One may make ranking rebuild, so they concern further players, whose scores settle later.
import assert from 'node:assert/strict';
import { uniqueName } from '../api.js';
import type { Table } from './table.js';

const member = async (table: Table) =>
  (await table.asReferee('POST /players', { nickname: uniqueName() })).id;

const recordWin = async (table: Table, winner: string, loser: string, facts = {}) =>
  (await table.asReferee('POST /results', { game: 'classic', players: [winner, loser], result: 1, ...facts }))
    .id;

/** Only these steps play it. */
export const DATED = { id: 'dated', name: 'Dated' };

const amend = (table: Table, request: string, body?: object) =>
  table.asAdmin(request, body, { endsWith202: true });

const scoreOf = async ({ caller }: Table, id: string) =>
  (await caller.read(undefined, `/players/${id}`)).score;

export async function corrections(table: Table) {
  const [winner, loser] = [await member(table), await member(table)];
  const [voided, corrected] = [await recordWin(table, winner, loser), await recordWin(table, winner, loser)];
  await amend(table, 'POST /admin/voids', { matchId: voided, reason: 'Cheating' });
  await amend(table, `PUT /admin/matches/${corrected}/result`, { result: 2, reason: 'Entered wrongly' });
  const season = uniqueName('season');
  const { rebuildId } = await amend(table, `PUT /admin/seasons/${season}`, {
    from: '2020-01-01',
    to: '2021-01-01',
  });

  table.lastingChecks.push(async () => {
    await table.caller.rebuilt(table.keys.adminKey, rebuildId);
    assert.equal(await scoreOf(table, winner), 999);
    await table.caller.read(undefined, `/leaderboards/overall?season=${season}`);
  });
}

/** A cheat's two wins are voided. The victim's match with another stands, and so does the cheat's next. */
export async function voidByPlayer(table: Table) {
  const players = [await member(table), await member(table), await member(table)];
  const [cheat, victim, other] = players;
  await recordWin(table, cheat, victim);
  await recordWin(table, victim, other);
  await recordWin(table, cheat, other);
  const { voided, rebuildId } = await amend(table, 'POST /admin/voids', {
    player: cheat,
    reason: 'Cheating',
  });
  assert.equal(voided, 2, `The void of ${cheat} took ${voided} matches, not 2.`);
  await recordWin(table, victim, cheat);

  table.lastingChecks.push(async () => {
    await table.caller.rebuilt(table.keys.adminKey, rebuildId);
    assert.deepEqual(await Promise.all(players.map((id) => scoreOf(table, id))), [999, 1002, 999]);
  });
}

/** Two names are merged, parted and merged again, while the old one goes on being used. */
export async function merges(table: Table) {
  const [from, into, rival] = [await member(table), await member(table), await member(table)];
  await recordWin(table, from, rival);
  const mutual = await recordWin(table, into, from);
  const merge = () => amend(table, 'POST /admin/merges', { from, into, reason: 'One person' });
  const merged = await merge();
  assert.deepEqual([merged.matches, merged.voided], [2, 1], `The merge of ${from} counted wrongly.`);
  await table.caller.rebuilt(table.keys.adminKey, merged.rebuildId);
  await recordWin(table, from, rival);
  const undone = await amend(table, `POST /admin/merges/${merged.mergeId}/undo`);
  assert.deepEqual(
    [undone.matches, undone.restored],
    [3, 1],
    `Undoing the merge of ${from} counted wrongly.`,
  );
  await table.caller.rebuilt(table.keys.adminKey, undone.rebuildId);
  assert.equal(await scoreOf(table, from), 1001);
  const { rebuildId } = await merge();

  table.lastingChecks.push(async () => {
    await table.caller.rebuilt(table.keys.adminKey, rebuildId);
    assert.deepEqual(
      await Promise.all([from, into, rival].map((id) => scoreOf(table, id))),
      [1002, 1002, 998],
    );
    const { status, corrections } = await table.caller.read(undefined, `/matches/${mutual}`);
    assert.deepEqual([status, corrections.length], ['voided', 3]);
  });
}

/** In the order of play: a result is entered late, and for the wrong player. It is edited, voided and brought back. */
export async function secondThoughts(table: Table) {
  const players = [await member(table), await member(table), await member(table)];
  const [ann, bob, wrong] = players;
  const game = DATED.id;
  const season = `/admin/seasons/${uniqueName('season')}`;
  await amend(table, `PUT /admin/boards/${game}`, { ratingOrder: 'played' });
  await amend(table, `PUT ${season}`, { from: '2019-01-01', to: '2020-01-01' });
  await recordWin(table, bob, ann, { game, playedAt: '2019-06-01' });
  const late = await recordWin(table, ann, wrong, { game, playedAt: '2019-05-01' });
  await amend(table, `PATCH /admin/matches/${late}`, { players: [ann, bob], reason: 'Wrong plaier' });
  await table.asAdmin(`PATCH /admin/matches/${late}/corrections/0`, { reason: 'Wrong player' });
  const { voidId, rebuildId: voiding } = await amend(table, 'POST /admin/voids', {
    matchId: late,
    reason: 'Doubt',
  });
  await table.caller.rebuilt(table.keys.adminKey, voiding);
  await table.asAdmin(`PATCH /admin/voids/${voidId}`, { reason: 'In doubt' });
  await amend(table, `POST /admin/voids/${voidId}/undo`, { reason: 'Confirmed' });
  const { rebuildId } = await amend(table, `DELETE ${season}`);

  table.lastingChecks.push(async () => {
    await table.caller.rebuilt(table.keys.adminKey, rebuildId);
    assert.deepEqual(await Promise.all(players.map((id) => scoreOf(table, id))), [1000, 1000, 1000]);
    const [first] = (await table.caller.read(undefined, `/players/${ann}/matches`)).items;
    assert.deepEqual([first.matchId, first.ratingBefore, first.ratingAfter], [late, 1500, 1662]);
    const { corrections } = await table.caller.read(undefined, `/matches/${late}`);
    assert.deepEqual(
      corrections.map(({ reason }) => reason),
      ['Wrong player', 'In doubt', 'Confirmed'],
    );
  });
}

/** Two guests dispute a result, and one of them then concedes. */
export async function settledDispute(table: Table) {
  const { caller } = table;
  const [first, second] = [await table.guest(), await table.guest()];
  const { id } = await caller.command(first.token, 'POST /matches', { game: 'classic', opponent: second.id });
  for (const [{ token }, result] of [
    [first, 1],
    [second, 2],
    [second, 1],
  ] as const)
    await caller.command(token, `PUT /matches/${id}/result`, { result });
  table.lastingChecks.push(async () => {
    const { result, corrections } = await caller.read(undefined, `/matches/${id}`);
    assert.deepEqual([result, corrections.length], [1, 1], `The dispute in ${id} was not settled once.`);
  });
}
