// Tournaments concern further players, of whom the table keeps no count.
import assert from 'node:assert/strict';
import { uniqueName } from '../api.js';
import type { Table } from './table.js';

async function open(table: Table, terms: object, players: { id: string }[]) {
  const { id } = await table.asReferee('POST /tournaments', {
    name: uniqueName(),
    game: 'classic',
    ...terms,
  });
  for (const player of players) await table.asReferee(`PUT /tournaments/${id}/entries/${player.id}`);
  return `/tournaments/${id}`;
}

/** Three members play a round over the board, and then one leaves and the rest is called off. */
export async function clubEvening(table: Table) {
  const { caller } = table;
  const players = [];
  while (players.length < 3) players.push(await table.asReferee('POST /players', { nickname: uniqueName() }));
  const path = await open(table, { format: 'swiss', play: 'recorded' }, players);
  await table.asReferee(`PATCH ${path}`, { rounds: 3 });
  await table.asReferee(`POST ${path}/rounds`, { round: 1 });
  await table.asReferee(`PUT ${path}/rounds/1/boards/1`, { result: 1 });
  await table.asReferee(`DELETE ${path}/entries/${players[1].id}`);
  await table.asReferee(table.random.chance(1, 2) ? `DELETE ${path}` : `POST ${path}/finish`);

  table.lastingChecks.push(async () => {
    const { items } = await caller.read(undefined, `${path}/standings`);
    const scores = await Promise.all(
      players.map(async ({ id }) => (await caller.read(undefined, `/players/${id}`)).score),
    );
    assert.deepEqual(
      [items.map(({ points }) => points), scores],
      [
        [1, 1, 0],
        [1001, 999, 1000],
      ],
      `${path} lost or doubled a result.`,
    );
  });
}

/** An online final starts its own match, and pays its prize when that ends. */
export async function onlineFinal(table: Table) {
  const { caller } = table;
  const players = [await table.guest(), await table.guest()];
  const path = await open(table, { format: 'knockout', play: 'online', prizes: ['7.00'] }, players);
  await table.asReferee(`POST ${path}/rounds`, { round: 1 });
  const boardOf = async () => (await caller.read(undefined, `${path}/rounds/1`)).pairings[0];
  const matchId = await caller.until(`the match of ${path}`, async () => (await boardOf()).matchId);
  await table.asReferee(`PUT /matches/${matchId}/result`, { result: 1 });
  const prizesOf = async ({ token }) =>
    (await caller.readAll(token, '/me/ledger')).filter(({ reason }) => reason === 'prize');
  await caller.until(`the prize of ${path}`, async () => (await prizesOf(players[0])).length > 0);

  table.lastingChecks.push(async () => {
    const { balance } = await caller.read(table.keys.adminKey, `/admin/players/${players[0].id}`);
    assert.deepEqual(
      [balance, (await boardOf()).matchIds],
      ['357.00', [matchId]],
      `${path} had an effect twice.`,
    );
  });
}
