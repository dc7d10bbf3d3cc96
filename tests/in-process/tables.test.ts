import { createHash } from 'node:crypto';
import { pause } from '@duelog/async';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { bodyOf, connect, outcomeOf, tally, times, uniqueName } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { fixture } from '../support/fixture-games.js';
import { startInProcess } from '../support/start-in-process.js';
import { movesAtDeadlines } from '../support/table-trials.js';
import { keeper, seat, tableOf } from '../support/tables.js';
import { secretsAreKept } from './table-secrets.js';

let stack;
let api;

beforeAll(async () => {
  stack = await startInProcess({
    DUELOG_GAMES: fixture('vault-game.js'),
    DUELOG_GAME_MS: '300',
    DUELOG_REPEAT_LIMIT: '2',
    DUELOG_RATE_LIMIT: 'off',
    DUELOG_LOG_LEVEL: 'silent',
  });
  api = connect(stack);
});
afterAll(() => stack?.stop());

const keepers = () => times(2, () => keeper(api));
const newTable = async (pool?: string) => seat(api, 'vault', await keepers(), pool);
const TURNS = [[1, 2], [1], [2], [1, 2], [1], [2]];

/** Side 1 bids more, and so wins. */
async function play(table, from = 0, to = TURNS.length) {
  for (let turn = from; turn < to; turn++)
    for (const side of TURNS[turn]) await bodyOf(table.move(side, turn, { bid: 3 - side }), 201);
}

describe('moves', () => {
  test('a match is played to its end, paid, ranked and verified', async () => {
    const table = await newTable();
    expect(table).toMatchObject({
      kind: 'hosted',
      pool: 'slow',
      seed: null,
      expiresAt: null,
      endReason: null,
    });
    expect(await table.read()).toMatchObject({
      turn: 0,
      toMove: [1, 2],
      side: null,
      clocks: null,
      result: null,
    });
    expect(await outcomeOf(api.anyone.get(`${table.path}/moves`))).toBe('409 match_playing');
    await play(table);

    const match = await api.anyone.read(table.path);
    expect(match).toMatchObject({
      status: 'ended',
      result: 1,
      endReason: 'rules',
      rewards: [{ side: 1, coins: '1.00' }],
    });
    expect(createHash('sha256').update(match.seed).digest('hex')).toBe(table.seedHash);
    expect((await table.players[0].read(`/players/${table.players[0].id}/matches`)).items[0].outcome).toBe(
      'win',
    );
    expect(await table.verification()).toMatchObject({ verified: true, differences: [] });
    const { items } = await api.anyone.read(`${table.path}/moves`);
    expect(items.map(({ turn, side }) => [turn, side])).toEqual(
      TURNS.flatMap((sides, turn) => sides.map((side) => [turn, side])),
    );
    expect(await table.read(2, '?turn=1')).toMatchObject({
      turn: 1,
      toMove: [1],
      view: { round: 1 },
      result: null,
    });
    expect(await outcomeOf(api.anyone.get(`${table.path}/table?turn=7`))).toBe('404 not_found');
  });

  test('each wrong move is refused with its cause, and the same move again answers as before', async () => {
    const table = await newTable('timed');
    const stranger = await api.player();
    expect(await outcomeOf(stranger.post(`${table.path}/moves`, { turn: 0, move: { bid: 1 } }))).toBe(
      '403 forbidden',
    );
    expect((await table.move(1, 0, { bid: 7 })).body).toMatchObject({
      code: 'illegal_move',
      detail: 'Seven is unlucky.',
    });
    expect((await table.move(1, 0, { bid: 'x' })).body).toMatchObject({
      status: 400,
      errors: [{ path: 'move.bid' }],
    });
    expect(await outcomeOf(table.move(1, 0, { bid: 1, word: 'x'.repeat(3_000) }))).toBe(
      '400 invalid_request',
    );
    expect(await outcomeOf(table.move(1, 1, { bid: 1 }))).toBe('409 stale_turn');

    const first = await bodyOf(table.move(1, 0, { bid: 2 }), 201);
    expect(first).toMatchObject({ turn: 0, toMove: [2] });
    expect(await outcomeOf(table.move(1, 0, { bid: 3 }))).toBe('409 not_your_turn');
    await bodyOf(table.move(2, 0, { bid: 1 }), 201);
    expect(await outcomeOf(table.move(2, 1, { bid: 1 }))).toBe('409 not_your_turn');
    expect(await outcomeOf(table.move(1, 0, { bid: 3 }))).toBe('409 stale_turn');
    await play(table, 1);
    expect(await outcomeOf(table.move(1, 6, { bid: 1 }))).toBe('409 match_over');
    expect(await bodyOf(table.move(1, 0, { word: '', bid: 2 }), 201)).toEqual(first);
  });

  test('tabs that race different moves make one', async () => {
    const table = await newTable();
    await play(table, 0, 1);
    const answers = await times(6, (bid) => table.move(1, 1, { bid }));
    expect(tally(answers)).toEqual({ 201: 1, '409 stale_turn': 5 });
    await table.resign(2);
    const { items } = await api.anyone.read(`${table.path}/moves`);
    expect(items.slice(2).map(({ move }) => move.bid)).toEqual([
      answers.findIndex(({ status }) => status === 201),
    ]);
  });

  test('a game that throws aborts its match, and tells the player nothing', async () => {
    const table = await newTable();
    await play(table, 0, 1);
    const { outcome, body } = await table.move(1, 1, { bid: 1, word: 'throw' });
    expect([outcome, body.detail.includes('deck')]).toEqual(['409 game_failed', false]);
    expect(await table.ended()).toMatchObject({ status: 'aborted', abortReason: 'game_failed' });
  });

  test('moves that run away abort only their own tables', async () => {
    const [innocent, ...others] = await times(4, () => newTable());
    for (const table of others)
      expect(
        await outcomeOf(table.move(1, 0, { bid: 1 }).then(() => table.move(2, 0, { bid: 1, word: 'loop' }))),
      ).toBe('409 game_failed');
    for (const table of others)
      expect(await table.ended()).toMatchObject({ status: 'aborted', abortReason: 'game_failed' });
    await play(innocent, 0, 2);
  });

  test('a move that its defaults take past the bound is refused, and aborts nothing', async () => {
    const table = await newTable();
    expect(await outcomeOf(table.move(1, 0, { bid: 1, note: 'x'.repeat(2_048 - 20) }))).toBe(
      '400 invalid_request',
    );
    await play(table, 0, 1);
  });

  test("a profile's action draws from a new generator each time", async () => {
    const [one, other] = await keepers();
    expect(one.profile.card).not.toBe(other.profile.card);
  });
});

describe('endings', () => {
  test('an offer stands until the other side moves or declines, and two are a draw', async () => {
    const table = await newTable();
    expect((await bodyOf(table.offer(1))).drawOffer).toBe(1);
    expect((await bodyOf(table.decline(1))).drawOffer).toBe(1);
    expect((await bodyOf(table.move(1, 0, { bid: 1 }), 201)).drawOffer).toBe(1);
    expect((await bodyOf(table.move(2, 0, { bid: 1 }), 201)).drawOffer).toBeNull();
    await table.offer(2);
    expect((await bodyOf(table.decline(1))).drawOffer).toBeNull();
    await Promise.all([bodyOf(table.offer(1)), bodyOf(table.offer(2))]);
    expect(await api.anyone.read(table.path)).toMatchObject({ result: 0, endReason: 'agreement' });
  });

  test('one offer is enough for a side that may claim', async () => {
    const table = await newTable();
    await play(table, 0, 5);
    expect(await bodyOf(table.offer(1))).toMatchObject({ result: 0 });
  });

  test("a player's report can only concede, and the referee can only abort", async () => {
    const [table, aborted] = await times(2, () => newTable());
    const report = (caller, result) => caller.put(`${table.path}/result`, { result });
    expect(await outcomeOf(report(table.players[0], 1))).toBe('403 forbidden');
    expect(await outcomeOf(report(api.referee, 1))).toBe('409 game_resolved');
    expect(await outcomeOf(table.players[1].post(`${table.path}/abort`))).toBe('403 forbidden');
    expect(await bodyOf(report(table.players[0], 2))).toMatchObject({ result: 2, endReason: 'resignation' });
    expect([await outcomeOf(table.resign(1)), await outcomeOf(table.resign(2))]).toEqual([
      '200',
      '409 match_over',
    ]);
    expect((await table.verification()).verified).toBe(true);

    expect(await bodyOf(api.referee.post(`${aborted.path}/abort`))).toMatchObject({ abortReason: 'referee' });
    expect(await aborted.read()).toMatchObject({ abortReason: 'referee', toMove: [] });
  });

  test('a ban or a deletion ends the table, and a void takes a result back', async () => {
    const [banned, deleted, voided] = await times(3, () => newTable());
    await api.admin.put(`/admin/players/${banned.players[0].id}/ban`, { reason: 'Engine' });
    await api.admin.delete(`/admin/players/${deleted.players[1].id}`);
    expect((await api.anyone.read(banned.path)).abortReason).toBe('player_banned');
    expect((await deleted.read()).abortReason).toBe('player_deleted');
    expect(await outcomeOf(banned.move(2, 0, { bid: 1 }))).toBe('409 match_over');
    await voided.resign(2);
    await api.rebuilt(api.admin.post('/admin/voids', { matchId: voided.id, reason: 'Engine' }));
    expect((await api.anyone.read(voided.path)).status).toBe('voided');
  });
});

describe('clocks', () => {
  test('a move costs the time that it took, and earns the increment', async () => {
    const table = await newTable('timed');
    await play(table, 0, 1);
    const before = await table.read();
    stack.clock.skip(60_000);
    const { clocks } = await bodyOf(table.move(1, 1, { bid: 1 }), 201);
    expect(clocks[1]).toBe(before.clocks[1]);
    expect(before.clocks[0] - 55_000 - clocks[0]).toBeGreaterThanOrEqual(0);
    expect(before.clocks[0] - 55_000 - clocks[0]).toBeLessThan(5_000);
  });

  test('with no request, a flag falls, silence loses, and a first move that never comes aborts', async () => {
    const [timed, slow, unbegun] = await Promise.all([newTable('timed'), newTable(), newTable('timed')]);
    await Promise.all([play(timed, 0, 1), play(slow, 0, 2), unbegun.move(1, 0, { bid: 1 })]);
    stack.clock.skip(31_000);
    expect(await unbegun.ended()).toMatchObject({ abortReason: 'no_first_move' });
    stack.clock.skip(80_000);
    expect(await timed.ended()).toMatchObject({ result: 2, endReason: 'time' });
    expect((await timed.read()).clocks[0]).toBe(0);
    expect((await slow.read()).result).toBeNull();
    stack.clock.skip(500_000);
    expect(await slow.ended()).toMatchObject({ result: 1, endReason: 'time' });
    expect((await timed.verification()).verified).toBe(true);
  });

  test('a move at its deadline counts or loses on time, and never both', async () => {
    const outcomes = await movesAtDeadlines(api, { tables: 5, rounds: 2 });
    expect(outcomes.counted + outcomes.late).toBe(10);
  });

  test('the time that Duelog was down is not charged, and its tables still end by themselves', async () => {
    const table = await newTable('brisk');
    await play(table, 0, 1);
    await stack.restart({}, () => pause(3_500));
    expect(await table.read()).toMatchObject({ turn: 1, result: null });
    expect(await table.ended()).toMatchObject({ result: 2, endReason: 'time' });
  });
});

describe('starts', () => {
  const queue = (player, choice) => player.put('/me/ticket', { game: 'vault', ...choice });
  const matchOf = async (player) =>
    player.read(`/matches/${(await player.readUntil('/me/ticket', ({ matchId }) => matchId)).matchId}`);
  const idsOf = ({ sides }) => sides.map(({ player }) => player.id);

  test('a player cannot put another at a table, nor name a pool that is not there', async () => {
    const [ann, bob] = await keepers();
    for (const against of [{ opponent: bob.id }, { random: true }])
      expect(await outcomeOf(ann.post('/matches', { game: 'vault', ...against }))).toBe(
        '409 challenge_required',
      );
    for (const start of [
      ann.post('/challenges', { game: 'vault', opponent: bob.id, pool: 'x' }),
      queue(ann, { pool: 'x' }),
      ann.post('/matches', { game: 'vault', bot: true, pool: 'x' }),
    ])
      expect(await outcomeOf(start)).toBe('404 not_found');
  });

  test('two who ask for a rematch at once start one, in the same pool with sides swapped', async () => {
    const table = await newTable('timed');
    expect(await outcomeOf(table.rematch(1))).toBe('409 match_playing');
    await table.resign(1);
    const answers = await Promise.all([1, 2].map((side) => bodyOf(table.rematch(side), 201)));
    expect(answers.map(({ status }) => status).sort()).toEqual(['accepted', 'open']);
    const again = await api.anyone.read(`/matches/${answers.find(({ matchId }) => matchId).matchId}`);
    expect([again.pool, idsOf(again)]).toEqual(['timed', idsOf(table).reverse()]);

    const second = tableOf(api, again, table.players.toReversed());
    await second.resign(1);
    const challenge = await bodyOf(second.rematch(1), 201);
    expect(challenge).toMatchObject({ rematchOf: again.id, pool: 'timed' });
    expect(idsOf(await bodyOf(second.players[1].post(`/challenges/${challenge.id}/accept`), 201))).toEqual(
      idsOf(table),
    );
  });

  test('the queue pairs within a pool and group, alternates sides, and pays nothing beyond the repeat limit', async () => {
    const players = await keepers();
    const others = await keepers();
    const choice = { pool: 'friendly', group: uniqueName() };
    await Promise.all([
      queue(others[0], { ...choice, pool: 'slow' }),
      queue(others[1], { group: uniqueName() }),
    ]);
    const played = [];
    for (let round = 0; round < 3; round++) {
      for (const player of players) expect(await bodyOf(queue(player, choice))).toMatchObject(choice);
      played.push(await bodyOf(players[0].post(`/matches/${(await matchOf(players[0])).id}/resignation`)));
    }
    expect(played.map((match) => [idsOf(match)[0], match.unrankedReason, match.rewards.length])).toEqual([
      [players[0].id, 'pool', 1],
      [players[1].id, 'pool', 1],
      [players[0].id, 'pool', 0],
    ]);
    expect(
      (await api.anyone.read(`/players/${players[1].id}/matches`)).items.map(
        ({ scoreChange }) => scoreChange,
      ),
    ).toEqual([0, 0, 0]);
    for (const other of others) expect((await other.read('/me/ticket')).status).toBe('waiting');
  });

  test('a lone ticket gets the bot, which makes ordinary moves', async () => {
    const player = await keeper(api);
    await queue(player, { pool: 'friendly' });
    stack.clock.skip(20_000);
    const table = tableOf(api, await matchOf(player), [player]);
    expect(table).toMatchObject({ unrankedReason: 'bot', startedBy: 'queue' });
    for (const turn of [0, 1, 3, 4]) {
      await player.readUntil(`${table.path}/table`, (seen) => seen.turn === turn);
      await bodyOf(table.move(1, turn, { bid: 9 }), 201);
    }
    expect(await table.ended()).toMatchObject({ result: 1, endReason: 'rules' });
    expect((await table.verification()).verified).toBe(true);
    expect(await outcomeOf(table.rematch(1))).toBe('409 no_opponent');
  });
});

test("no secret of one side, or of the state, reaches the other side, a spectator or a key's holder", () =>
  fc.assert(secretsAreKept(stack), { seed: 14, numRuns: 5, endOnFailure: true }));

test('the audit passes on all of this', async () => {
  const { code, faults, checks } = await runAudit(stack.env);
  expect([code, faults]).toEqual([0, []]);
  expect(checks.find(({ name }) => name === 'tables').checked).toBeGreaterThan(0);
});
