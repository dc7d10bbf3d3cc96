import assert from 'node:assert/strict';
import { uniqueName } from '../api.js';
import type { Table } from './table.js';

/** A game is defined, has a board at once, and takes a row that an importer then finds. */
export async function clubsGame(table: Table) {
  const { caller, keys } = table;
  const [game, name] = [`club-${table.index}`, uniqueName('Game')];
  await table.asAdmin(`PUT /admin/games/${game}`, { name, draws: false });
  await table.asAdmin('PATCH /admin/site', { name: 'The workload' });
  await caller.until(
    `the game ${name}`,
    async () => (await caller.ask(undefined, `GET /games/${game}`)).body.name === name,
  );
  await caller.until('the name', async () => (await caller.read(undefined, '/site')).name === 'The workload');
  await caller.until(
    'the board',
    async () => (await caller.ask(undefined, `GET /leaderboards/${game}`)).status === 200,
  );

  const names = [uniqueName(), uniqueName()];
  for (const nickname of names) await table.asReferee('POST /players', { nickname });
  const players = (await caller.ask(keys.refereeKey, 'POST /imports/names', { names })).body.items.map(
    ({ id }) => id,
  );
  const externalId = uniqueName('row');
  const { id } = await table.asReferee('POST /results', { game, players, result: 1, externalId });

  table.lastingChecks.push(async () => {
    const { body } = await caller.ask(keys.refereeKey, 'POST /imports/keys', {
      game,
      externalIds: [externalId],
    });
    assert.deepEqual(body.items, [{ externalId, matchId: id }]);
    const { items } = await caller.read(keys.refereeKey, `/imports/matches?game=${game}&limit=5000`);
    assert(
      items.some((match) => match.id === id),
      `${id} is not among the matches of ${game}.`,
    );
    const { games } = await caller.read(keys.adminKey, '/admin/site');
    assert(
      games.some((each) => each.id === game && each.offered),
      `${game} is no longer on offer.`,
    );
  });
}
