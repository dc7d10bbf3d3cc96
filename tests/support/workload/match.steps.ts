// The ways in which a table's two players start and end a match.
import assert from 'node:assert/strict';
import { uniqueName } from '../api.js';
import type { Table } from './table.js';

export const BLITZ = { id: 'blitz', name: 'Blitz', results: 'players', draws: false, matchSeconds: 1 };

/** A game for each table, so that its queue holds nobody else. */
export const queueGame = (table: number) => ({
  id: `queue-${table}`,
  name: `Queue ${table}`,
  results: 'players',
  draws: true,
});

const idsOf = ({ players }: Table) => players.map(({ id }) => id);

export async function startByReferee(table: Table) {
  const match = await table.asReferee('POST /matches', { game: 'classic', players: idsOf(table) });
  await table.readBack(table.random.pick(table.players), match.id);
  return match;
}

export async function refereedMatch(table: Table) {
  const { id } = await startByReferee(table);
  if (table.random.chance(1, 4)) await table.asReferee(`PATCH /matches/${id}`, { data: { map: 'dunes' } });
  await table.noteEnding(
    await table.asReferee(`PUT /matches/${id}/result`, { result: table.random.int(0, 2) }),
  );
}

export async function racingResults(table: Table) {
  const { id } = await startByReferee(table);
  const answers = await Promise.all(
    [1, 2, 0].map((result) =>
      table.caller.send(table.keys.refereeKey, `PUT /matches/${id}/result`, { result }),
    ),
  );
  assert.deepEqual(
    answers.map(({ status }) => status).sort(),
    [200, 409, 409],
    `Match ${id} did not take exactly one of three results.`,
  );
  await table.noteEnding(answers.find(({ status }) => status === 200).body);
}

export async function reportedMatch(table: Table) {
  const {
    caller,
    players: [first, second],
  } = table;
  const { id } = await caller.command(first.token, 'POST /matches', { game: 'classic', opponent: second.id });
  await caller.command(first.token, `PUT /matches/${id}/result`, { result: 1 });
  await table.noteEnding(await caller.command(second.token, `PUT /matches/${id}/result`, { result: 1 }));
}

/** A dispute and a decline. Each can keep two players apart for a while, so the other one is a guest. */
export async function quarrel(table: Table) {
  const {
    caller,
    players: [host],
  } = table;
  const guest = await table.guest();
  const { id } = await caller.command(host.token, 'POST /matches', { game: 'classic', opponent: guest.id });
  await caller.command(host.token, `PUT /matches/${id}/result`, { result: 1 });
  await table.noteEnding(await caller.command(guest.token, `PUT /matches/${id}/result`, { result: 2 }));
  const sent = await caller.command(guest.token, 'POST /challenges', { game: 'classic', opponent: host.id });
  await caller.command(host.token, `DELETE /challenges/${sent.id}`);
}

export async function abortedMatch(table: Table) {
  const { id } = await startByReferee(table);
  await table.noteEnding(await table.asReferee(`POST /matches/${id}/abort`));
}

/** Gives a match that ends by itself, once all its effects show. */
export async function untilEnded(table: Table, id: string) {
  await table.caller.until(
    `the end of match ${id}`,
    async () => (await table.caller.read(undefined, `/matches/${id}`)).status !== 'playing',
  );
  // It changes nothing now, but its answer waits until the seats are free.
  return table.asReferee(`POST /matches/${id}/abort`);
}

export async function timedOutMatch(table: Table) {
  const { id } = await table.asReferee('POST /matches', { game: BLITZ.id, players: idsOf(table) });
  const match = await untilEnded(table, id);
  assert.equal(match.abortReason, 'timeout');
  await table.noteEnding(match);
}

/** The shortest step that passes through every service. */
export async function oneBattle(table: Table) {
  const [asker, other] = table.players;
  await table.noteEnding(
    await table.caller.command(asker.token, 'POST /matches', { game: 'stefamon', opponent: other.id }),
  );
}

export async function battle(table: Table) {
  const [asker, other] = table.random.sample(table.players, 2);
  const choices = [
    { game: 'stefamon', opponent: other.id },
    { game: 'stefamon', bot: true },
    ...(table.duels
      ? [
          { game: 'jedi-vs-sith', opponent: other.id },
          { game: 'jedi-vs-sith', random: true },
        ]
      : []),
  ];
  for (const choice of choices)
    await table.noteEnding(await table.caller.command(asker.token, 'POST /matches', choice));
}

export async function challenge(table: Table) {
  const {
    caller,
    players: [first, second],
  } = table;
  const send = () =>
    caller.command(first.token, 'POST /challenges', { game: 'stefamon', opponent: second.id });
  await caller.command(second.token, 'PATCH /me', { directMatches: false });
  await caller.command(first.token, `DELETE /challenges/${(await send()).id}`);
  const { id } = await send();
  const answers = await Promise.all(
    [1, 2].map(() => caller.send(second.token, `POST /challenges/${id}/accept`)),
  );
  assert.deepEqual(
    answers.map(({ status }) => status).sort(),
    [201, 409],
    `Challenge ${id} was not accepted exactly once.`,
  );
  await table.noteEnding(answers.find(({ status }) => status === 201).body);
  await caller.command(second.token, 'PATCH /me', { directMatches: true });
}

export async function queuedMatch(table: Table) {
  const {
    caller,
    players: [first, second],
  } = table;
  const game = queueGame(table.index).id;
  await caller.command(first.token, 'PUT /me/ticket', { game });
  await caller.command(first.token, 'DELETE /me/ticket');
  for (const { token } of [first, second]) await caller.command(token, 'PUT /me/ticket', { game });
  const id = await caller.until(
    'the queue',
    async () => (await caller.read(first.token, '/me/ticket')).matchId,
  );
  await caller.until(
    `match ${id}`,
    async () => (await caller.ask(undefined, `GET /matches/${id}`)).status === 200,
  );
  // Draws keep the two ratings close enough to be paired at once.
  await table.noteEnding(await table.asReferee(`PUT /matches/${id}/result`, { result: 0 }));
}

export async function recordedResult(table: Table) {
  const result = { game: 'classic', players: idsOf(table), result: table.random.int(0, 2) };
  await table.noteEnding(await table.asReferee('POST /results', result));
}

export async function importedResults(table: Table) {
  const result = { game: 'classic', players: idsOf(table), result: 1, externalId: uniqueName('row') };
  const { items } = await table.asReferee('POST /results/batch', { results: [result, result] });
  assert.equal(items[0].matchId, items[1].matchId);
  await table.noteEnding(await table.caller.read(undefined, `/matches/${items[0].matchId}`));
}
