import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rowKey } from '@duelog/contracts';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, tally, uniqueName } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { drawResults } from '../support/drawn-results.js';
import { removeFolder, temporaryFolder } from '../support/index.js';
import { runCommand } from '../support/run-command.js';
import { startInProcess } from '../support/start-in-process.js';

const folder = temporaryFolder();
const reason = 'A test';
let stack, api;

beforeAll(async () => {
  const DUELOG_GAMES = join(folder, 'games.json');
  writeFileSync(
    DUELOG_GAMES,
    JSON.stringify(['dated', 'far', 'whole', 'parts'].map((id) => ({ id, name: id }))),
  );
  stack = await startInProcess({ DUELOG_GAMES, DUELOG_RATE_LIMIT: 'off', DUELOG_MEND_ROWS: '1500' });
  api = connect(stack);
});
afterAll(async () => {
  await stack?.stop();
  removeFolder(folder);
});

const amend = (method, path, body?) => api.rebuilt(api.admin[method](`/admin${path}`, body));
const dryRun = (method, path, body?) =>
  bodyOf(api.admin[method](`/admin${path}`, { ...body, dryRun: true }), 202);
const merge = (from, into) => amend('post', '/merges', { from: from.nickname, into: into.nickname, reason });
const matchOf = ({ id }) => api.anyone.read(`/matches/${id}`);
const refOf = ({ id, nickname }) => ({ id, nickname });
const recordAll = (results, rest = {}) => bodyOf(api.referee.post('/results/batch', { results, ...rest }));
const wins = (count, first, second, game = 'classic') =>
  Array.from({ length: count }, () => ({
    game,
    players: [first.id, second.id],
    result: 1,
    externalId: uniqueName(),
  }));

/** All that is shown of a player, but for ids and ranks. */
async function careerOf({ id }) {
  const { items } = await api.anyone.read(`/players/${id}/standings`);
  const history = await api.anyone.readAll(`/players/${id}/matches`);
  return {
    standings: items.map(({ rank, player, ...figures }) => figures),
    history: history.map(({ matchId, opponent, ...entry }) => entry),
  };
}

describe('a merge', () => {
  test("makes the matches one player's, voids those between the two, and is undone exactly", async () => {
    const [jon, john, rival, twin, twinsRival] = await api.members(5);
    const at = { playedAt: '2020-01-01' };
    const own = await api.record(jon, rival, 1, 'classic', at);
    await api.record(john, rival, 2, 'classic', at);
    const mutual = await api.record(jon, john, 2, 'classic', at);
    for (const result of [1, 2]) await api.record(twin, twinsRival, result, 'classic', at);
    const careers = () => Promise.all([jon, john, rival].map(careerOf));
    const before = await careers();

    const plan = await dryRun('post', '/merges', { from: jon.id, into: john.id, reason });
    expect(plan).toMatchObject({ matches: 2, voided: 1, rebuildId: null });
    expect(plan.matchIds.sort()).toEqual([own.id, mutual.id]);
    expect(await careers()).toEqual(before);

    const { mergeId, ...merged } = await merge(jon, john);
    expect(merged).toEqual({ matches: 2, voided: 1, rebuildId: expect.any(String) });
    const [career, twins] = [await careerOf(john), await careerOf(twin)];
    expect(career).toEqual({
      ...twins,
      history: [expect.objectContaining({ outcome: 'voided' }), ...twins.history],
    });
    expect(plan.preview.moves).toContainEqual(
      expect.objectContaining({ player: refOf(john), after: career.standings[1].rating }),
    );
    expect(await matchOf(own)).toMatchObject({ winner: refOf(john) });
    expect(await matchOf(mutual)).toMatchObject({ status: 'voided', originalResult: 2 });
    for (const old of [jon.id, jon.nickname]) {
      expect(await api.anyone.read(`/players/${old}`)).toMatchObject({ ...refOf(john), formerId: jon.id });
      expect(await api.anyone.readAll(`/matches?player=${old}`)).toHaveLength(3);
      expect(await api.anyone.readAll(`/players/${rival.id}/matches?opponent=${old}`)).toHaveLength(2);
    }
    expect(await api.anyone.readAll(`/players?search=${jon.nickname}`)).toEqual([]);
    expect(JSON.stringify(await api.anyone.readAll('/leaderboards/overall'))).not.toContain(jon.id);
    expect((await api.admin.read('/admin/merges')).items[0]).toMatchObject({
      id: mergeId,
      from: refOf(jon),
      reason,
    });
    expect(await outcomeOf(api.referee.post('/players', { nickname: jon.nickname }))).toBe(
      '409 nickname_taken',
    );
    expect(await outcomeOf(api.admin.put(`/admin/matches/${mutual.id}/result`, { result: 1, reason }))).toBe(
      '409 self_match',
    );

    expect((await dryRun('post', `/merges/${mergeId}/undo`)).preview.moves).toContainEqual({
      player: refOf(jon),
      game: 'classic',
      before: null,
      after: before[0].standings[1].rating,
    });
    expect(await amend('post', `/merges/${mergeId}/undo`)).toMatchObject({ matches: 2, restored: 1 });
    expect(await careers()).toEqual(before);
    expect(await api.anyone.readAll(`/players?search=${jon.nickname}`)).toHaveLength(1);
    expect(await outcomeOf(api.admin.post(`/admin/merges/${mergeId}/undo`))).toBe('404 not_found');
  });

  test('of three names can be undone in any order', async () => {
    const [first, second, third] = await api.members(3);
    const match = await api.record(first, third);
    const { mergeId } = await merge(first, second);
    expect((await merge(second, third)).voided).toBe(1);
    expect((await api.anyone.read(`/players/${first.nickname}`)).id).toBe(third.id);

    await amend('post', `/merges/${mergeId}/undo`);
    expect(await matchOf(match)).toMatchObject({ status: 'ended', winner: refOf(first) });
    expect((await api.anyone.read(`/players/${second.id}`)).score).toBe(999);
  });

  test('is refused for one who can log in, is banned or is merged already, and of two that cross one wins', async () => {
    const [player, [one, other, banned]] = await Promise.all([api.player(), api.members(3)]);
    const send = (from, into) => api.admin.post('/admin/merges', { from: from.id, into: into.id, reason });
    await api.admin.put(`/admin/players/${banned.id}/ban`, { reason });
    const refused = await Promise.all([send(player, one), send(one, one), send(banned, one)]);
    expect(refused.map(({ outcome }) => outcome)).toEqual([
      '409 can_log_in',
      '409 self_match',
      '409 player_banned',
    ]);

    const crossing = await Promise.all([send(one, other), send(other, one)]);
    expect(tally(crossing)[202]).toBe(1);
    expect(await outcomeOf(send(crossing[0].status === 202 ? one : other, player))).toBe(
      '409 already_merged',
    );
  });

  test('and its undoing act once, and answer alike, when they are repeated under their keys', async () => {
    const [from, into] = await api.members(2);
    await api.record(from, into);
    async function twice(path, body) {
      const key = { 'idempotency-key': uniqueName() };
      const send = () => api.rebuilt(api.admin.post(path, body, key));
      const first = await send();
      expect(await send()).toEqual(first);
      return first;
    }
    const { mergeId, voided } = await twice('/admin/merges', { from: from.nickname, into: into.id, reason });
    expect([voided, (await twice(`/admin/merges/${mergeId}/undo`, {})).restored]).toEqual([1, 1]);
  });

  test('never leaves a way in to a player who is gone, whichever request wins', async () => {
    const [from, into] = await api.members(2);
    const [merging] = await Promise.all([
      api.admin.post('/admin/merges', { from: from.id, into: into.id, reason }),
      api.admin.put(`/admin/players/${from.id}/password`, { newPassword: 'secret' }),
    ]);
    const login = await api.anyone.post('/sessions', { nickname: from.nickname, password: 'secret' });
    expect([
      ['202', 401],
      ['409 can_log_in', 201],
    ]).toContainEqual([merging.outcome, login.status]);
  });

  test('ends with the deletion of the player, which frees every name', async () => {
    const members = await api.members(3);
    await merge(members[0], members[1]);
    await merge(members[1], members[2]);
    await bodyOf(api.admin.delete(`/admin/players/${members[2].id}`), 204);
    expect(JSON.stringify(await api.admin.readAll('/admin/merges'))).not.toContain(members[0].id);
    for (const { id, nickname } of members) {
      expect(await outcomeOf(api.anyone.get(`/players/${id}`))).toBe('404 not_found');
      expect((await api.member(nickname)).id).not.toBe(id);
    }
  });

  test("leaves a file's rows known to an importer that keys them by the ids that their names lead to", async () => {
    const [jon, john, rival] = await api.members(3);
    async function importing(rows) {
      const counts = {};
      const results = [];
      for (const players of rows.map((row) => row.map(({ nickname }) => nickname))) {
        const playerIds = await Promise.all(
          players.map(async (name) => (await api.anyone.read(`/players/${name}`)).id),
        );
        const facts = { game: 'classic', playedAt: '2021-05-01T00:00:00.000Z', result: 1 };
        const key = rowKey({ ...facts, playerIds });
        results.push({ ...facts, players, externalId: `${key}/${(counts[key] = (counts[key] ?? 0) + 1)}` });
      }
      return (await recordAll(results)).items.filter(({ existed }) => !existed).length;
    }
    const file = [
      [jon, rival],
      [john, rival],
      [jon, rival],
      [rival, jon],
      [jon, john],
      [john, jon],
    ];
    const longer = [...file, [jon, rival], [john, rival]];

    expect(await importing(file)).toBe(6);
    const { mergeId } = await merge(jon, john);
    expect([await importing(file), await importing(longer), await importing(longer)]).toEqual([0, 2, 0]);
    await amend('post', `/merges/${mergeId}/undo`);
    expect([await importing(file), await importing(longer)]).toEqual([0, 0]);
    expect(await api.anyone.readAll(`/players/${jon.id}/matches`)).toHaveLength(6);
  });

  test('and its undoing leave `duelog import` nothing to record', async () => {
    const [jon, john, rival] = (await api.members(3)).map(({ nickname }) => nickname);
    const file = join(folder, 'club.csv');
    const rows = [
      [jon, rival],
      [john, rival],
      [jon, john],
    ].map(([one, other]) => `2021-06-01,${one},${other},${one}`);
    writeFileSync(file, ['date,player1,player2,winner', ...rows].join('\n'));
    const run = async (...args) => JSON.parse((await runCommand([...args, '--json'], stack.env)).stdout);
    const importing = async () => (await run('import', file, '--game', 'classic')).recorded;

    expect(await importing()).toBe(3);
    const { mergeId } = await run('merge', jon, john, '--reason', reason);
    expect(await importing()).toBe(0);
    await run('unmerge', mergeId);
    expect(await importing()).toBe(0);
  });
});

describe('an edit', () => {
  test('gives a recorded result another player and date, as if it had been entered so', async () => {
    const [ann, wrong, right, twin, twinsRival] = await api.members(5);
    const match = await api.record(ann, wrong, 1, 'classic', { playedAt: '2021-01-01' });
    await api.record(twin, twinsRival, 1, 'classic', { playedAt: '2020-01-01' });

    await amend('patch', `/matches/${match.id}`, {
      players: [ann.id, right.nickname],
      playedAt: '2020-01-01',
      reason,
    });
    expect([await careerOf(ann), await careerOf(right)]).toEqual([
      await careerOf(twin),
      await careerOf(twinsRival),
    ]);
    expect(await careerOf(wrong)).toMatchObject({
      standings: [{ score: 1000, lastPlayedAt: null }],
      history: [],
    });
    expect(await api.anyone.readAll(`/matches?player=${right.id}`)).toMatchObject([
      {
        endedAt: '2020-01-01T00:00:00.000Z',
        originalResult: null,
        corrections: [{ type: 'edit', reason, previous: { playerIds: [ann.id, wrong.id] } }],
      },
    ]);
  });

  test('is refused for a match that was played here, for one player on both sides, and for the future', async () => {
    const [home, away] = await api.players(2);
    const [played, recorded] = [await api.play(home, away), await api.record(home, away)];
    const edit = ({ id }, change) =>
      outcomeOf(api.admin.patch(`/admin/matches/${id}`, { ...change, reason }));
    expect(await edit(played, { playedAt: '2020-01-01' })).toBe('409 not_recorded');
    expect(await edit(recorded, { players: [home.id, home.nickname] })).toBe('409 self_match');
    expect(await edit(recorded, { playedAt: '2999-01-01' })).toBe('400 invalid_request');
    expect(await edit(recorded, {})).toBe('400 invalid_request');
  });
});

test('a scorer mends single recorded results, and no other', async () => {
  const scorer = api.as(
    (await bodyOf(api.admin.post('/admin/keys', { name: 'Desk', role: 'scorer' }), 201)).key,
  );
  const [home, away] = await api.players(2);
  const mend = async ({ id }) => [
    await outcomeOf(scorer.patch(`/admin/matches/${id}`, { playedAt: '2020-01-01', reason })),
    await outcomeOf(scorer.put(`/admin/matches/${id}/result`, { result: 2, reason })),
    await outcomeOf(scorer.post('/admin/voids', { matchId: id, reason })),
  ];
  expect(await mend(await api.record(home, away))).toEqual(['202', '202', '202']);
  expect(await mend(await api.play(home, away))).toEqual(Array(3).fill('403 forbidden'));
  expect(await outcomeOf(scorer.post('/admin/voids', { player: home.id, reason }))).toBe('403 forbidden');
});

test('a void of several commits gets another reason, and is undone as a whole but for what was corrected since', async () => {
  const [cheat, victim] = await api.members(2);
  const [first, second] = (await recordAll(wins(230, cheat, victim))).items.map(({ matchId }) => ({
    id: matchId,
  }));
  await amend('put', `/matches/${first.id}/result`, { result: 0, reason });
  const { voidId, voided } = await amend('post', '/voids', { player: cheat.id, reason: 'Enjin' });
  await amend('put', `/matches/${second.id}/result`, { result: 2, reason: 'Seen agen' });
  await bodyOf(api.admin.patch(`/admin/voids/${voidId}`, { reason: 'Engine' }), 204);
  await bodyOf(api.admin.patch(`/admin/matches/${second.id}/corrections/1`, { reason: 'Seen again' }), 204);

  expect(await matchOf(first)).toMatchObject({ status: 'voided', result: null, originalResult: 1 });
  expect((await matchOf(second)).corrections).toMatchObject([
    { voidId, reason: 'Engine' },
    { reason: 'Seen again' },
  ]);
  expect([voided, (await dryRun('post', `/voids/${voidId}/undo`, { reason })).matchIds.length]).toEqual([
    230, 229,
  ]);

  expect((await amend('post', `/voids/${voidId}/undo`, { reason })).restored).toBe(229);
  expect((await careerOf(cheat)).standings[0]).toMatchObject({ wins: 228, draws: 1, losses: 1 });
  expect((await api.admin.read('/admin/voids')).items[0]).toMatchObject({
    ...{ id: voidId, matches: 230, reason: 'Engine' },
    undoneAt: expect.any(String),
  });
  expect((await amend('post', `/voids/${voidId}/undo`, { reason })).restored).toBe(0);
});

test('in the order of play, a late result gives the ratings of one entered in its turn', async () => {
  const [ann, bob, twin, twinsRival] = await api.members(4);
  const record = (first, second, day) =>
    api.record(first, second, 1 + (day % 2), 'dated', { playedAt: `2022-03-${day}` });
  const ratings = async (player) => {
    const { standings, history } = await careerOf(player);
    return [standings, Object.fromEntries(history.map(({ endedAt, ratingAfter }) => [endedAt, ratingAfter]))];
  };
  for (const day of [20, 11]) await record(ann, bob, day);
  for (const day of [10, 11, 20]) await record(twin, twinsRival, day);

  expect((await dryRun('put', '/boards/dated', { ratingOrder: 'played' })).preview.total).toBe(2);
  expect(await api.anyone.read('/boards/dated')).toEqual({ game: 'dated', ratingOrder: 'recorded' });
  await amend('put', '/boards/dated', { ratingOrder: 'played' });
  await record(ann, bob, 10);
  expect(await ratings(ann)).toEqual(await ratings(twin));
  expect((await careerOf(ann)).history.map(({ scoreAfter }) => scoreAfter)).toEqual([1001, 1000, 1001]);
  expect(await outcomeOf(api.admin.put('/admin/boards/overall', { ratingOrder: 'played' }))).toBe(
    '404 not_found',
  );
});

test('in the order of play, a file imported in parts, the newest first, gives the board of one import', async () => {
  const teams = (await api.members(6)).map(({ nickname }) => nickname);
  const rows = drawResults({ teams: 6, matches: 60, seed: 1872 }).map(({ playedAt, home, away, result }) =>
    [playedAt, teams[home], teams[away], ['draw', teams[home], teams[away]][result]].join(),
  );
  async function importing(game, part) {
    const file = join(folder, 'part.csv');
    writeFileSync(file, ['date,player1,player2,winner', ...part].join('\n'));
    expect(await runCommand(['import', file, '--game', game], stack.env)).toMatchObject({ code: 0 });
    return api.anyone.readAll(`/leaderboards/${game}?by=rating`);
  }
  await amend('put', '/boards/parts', { ratingOrder: 'played' });
  for (const from of [40, 20]) await importing('parts', rows.slice(from, from + 20));
  expect(await importing('parts', rows.slice(0, 20))).toEqual(await importing('whole', rows));
});

test('a late result that cannot be waited for answers 202, with the rebuild that rates it', async () => {
  const [ann, bob] = await api.members(2);
  await amend('put', '/boards/far', { ratingOrder: 'played' });
  await recordAll(wins(1_000, ann, bob, 'far').map((row, index) => ({ ...row, result: 1 + (index % 2) })));
  const late = { game: 'far', players: [ann.id, bob.id], result: 2, playedAt: '2001-01-01' };

  await api.rebuilt(api.referee.post('/results', late, { prefer: 'respond-async' }));
  expect((await api.anyone.read(`/players/${bob.id}/matches`)).items[0]).toMatchObject({
    ratingBefore: 1500,
    ratingAfter: 1662,
  });
});

test('a season can be removed, and the stored data still passes the audit', async () => {
  await amend('put', '/seasons/all', { from: '2000-01-01', to: '2999-01-01' });
  expect((await api.anyone.read('/leaderboards/classic?season=current')).total).toBeGreaterThan(0);
  await amend('delete', '/seasons/all');
  for (const path of ['/leaderboards/classic?season=current', '/leaderboards/classic?season=all'])
    expect(await outcomeOf(api.anyone.get(path))).toBe('404 not_found');
  expect(await outcomeOf(api.admin.delete('/admin/seasons/all'))).toBe('404 not_found');
  expect(
    await runAudit({ ...stack.env, MONGODB_URL: stack.mongodbUrl, DUELOG_NAMESPACE: stack.namespace }),
  ).toMatchObject({ code: 0, faults: [] });
});
