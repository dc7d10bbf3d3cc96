// The operator's changes to the past. Each makes ranking rebuild, so they concern further players, whose scores settle later.
import assert from 'node:assert/strict';
import { uniqueName } from '../api.js';
import type { Table } from './table.js';

const member = async (table: Table) =>
  (await table.asReferee('POST /players', { nickname: uniqueName() })).id;

const recordWin = async (table: Table, winner: string, loser: string) =>
  (await table.asReferee('POST /results', { game: 'classic', players: [winner, loser], result: 1 })).id;

const amend = (table: Table, request: string, body: object) =>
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
