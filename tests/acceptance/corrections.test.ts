import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const voidMatches = (which) => api.admin.post('/admin/voids', { ...which, reason: 'Cheating' });
const correct = ({ id }, result) =>
  api.admin.put(`/admin/matches/${id}/result`, { result, reason: 'Appeal' });
const historyOf = ({ id }) => api.anyone.readAll(`/players/${id}/matches`);
const scoreOf = async ({ id }) => (await api.anyone.read(`/players/${id}`)).score;

/** All of a player's classic standing that does not depend on strangers or on the clock. */
async function figuresOf({ id }) {
  const { items } = await api.anyone.read(`/players/${id}/standings`);
  const { rank, player, lastPlayedAt, ...figures } = items.find(({ board }) => board === 'classic');
  return figures;
}

test("voiding a cheat's matches leaves everyone as if the cheat had never played", async () => {
  const [cheat, victim, third, victimsTwin, thirdsTwin] = await api.members(5);
  const match = await api.record(cheat, victim);
  await api.record(victim, third);
  await api.record(victimsTwin, thirdsTwin);
  expect(await figuresOf(third)).not.toEqual(await figuresOf(thirdsTwin));

  expect((await api.rebuilt(voidMatches({ player: cheat.nickname }))).voided).toBe(1);
  expect(await figuresOf(victim)).toEqual(await figuresOf(victimsTwin));
  expect(await figuresOf(third)).toEqual(await figuresOf(thirdsTwin));
  expect((await api.anyone.read(`/players/${cheat.id}/standings`)).items).toMatchObject([
    { board: 'overall', score: 1000, wins: 0 },
  ]);
  expect(await historyOf(victim)).toMatchObject([
    { outcome: 'win', scoreAfter: 1001, ratingBefore: 1500 },
    { outcome: 'voided', ranked: false, scoreChange: 0, scoreAfter: 1000 },
  ]);
  expect(await api.anyone.read(`/matches/${match.id}`)).toMatchObject({
    status: 'voided',
    ranked: false,
    corrections: [{ reason: 'Cheating' }],
  });
});

test('a void since a date spares earlier matches, and a dry run only counts', async () => {
  const [cheat, victim] = await api.members(2);
  const record = (playedAt) => api.record(cheat, victim, 1, 'classic', { playedAt });
  for (const playedAt of ['2001-01-01', '2002-01-01', '2003-01-01']) await record(playedAt);
  const recent = { player: cheat.id, since: '2002-01-01' };

  expect((await voidMatches({ ...recent, dryRun: true, list: false })).body).toEqual({
    voided: 2,
    rebuildId: null,
  });
  expect((await voidMatches({ ...recent, dryRun: true })).body.matchIds).toHaveLength(2);
  expect(await api.anyone.readAll(`/matches?player=${cheat.id}&status=voided`)).toEqual([]);
  expect((await api.rebuilt(voidMatches(recent))).voided).toBe(2);
  expect((await historyOf(cheat)).map(({ outcome }) => outcome)).toEqual(['voided', 'voided', 'win']);
  expect((await voidMatches(recent)).body.voided).toBe(0);
});

test('a void can be held to the matches that its dry run listed', async () => {
  const [cheat, victim, bystander] = await api.members(3);
  const [listed, foreign] = [await api.record(cheat, victim, 1), await api.record(victim, bystander, 1)];
  const { matchIds } = (await voidMatches({ player: cheat.id, dryRun: true, list: true })).body;
  expect(matchIds).toEqual([listed.id]);

  await api.record(cheat, victim, 1);
  expect((await voidMatches({ player: cheat.id, only: [] })).body.voided).toBe(0);
  expect((await api.rebuilt(voidMatches({ player: cheat.id, only: [...matchIds, foreign.id] }))).voided).toBe(
    1,
  );
  expect((await historyOf(cheat)).map(({ outcome }) => outcome)).toEqual(['win', 'voided']);
});

test('a corrected result keeps its place in the order', async () => {
  const [home, away, homesTwin, awaysTwin] = await api.members(4);
  const wrong = await api.record(home, away, 1);
  const later = await api.record(home, away, 1);
  for (const result of [2, 1]) await api.record(homesTwin, awaysTwin, result);

  await api.rebuilt(correct(wrong, 2));
  expect(await figuresOf(home)).toEqual(await figuresOf(homesTwin));
  expect(await historyOf(home)).toMatchObject([
    { matchId: later.id },
    { matchId: wrong.id, outcome: 'loss' },
  ]);
  expect(await api.anyone.read(`/matches/${wrong.id}`)).toMatchObject({
    result: 2,
    winner: { id: away.id },
    corrections: [{ reason: 'Appeal' }],
  });
});

test('the operator settles a disputed match', async () => {
  const [home, away] = await api.players(2);
  const match = await bodyOf(home.post('/matches', { game: 'classic', opponent: away.id }), 201);
  await bodyOf(home.put(`/matches/${match.id}/result`, { result: 1 }));
  await bodyOf(away.put(`/matches/${match.id}/result`, { result: 2 }));
  await api.rebuilt(correct(match, 2));
  expect(await api.anyone.read(`/matches/${match.id}`)).toMatchObject({
    status: 'ended',
    ranked: true,
    winner: away.ref,
  });
  expect([await scoreOf(home), await scoreOf(away)]).toEqual([999, 1001]);
});

test('a voided battle keeps its rewards, and takes back only its own result', async () => {
  const players = await Promise.all([trainer(api), trainer(api)]);
  const match = await api.start(players[0], players[1], 'stefamon');
  const winner = players[match.result - 1];
  const { balance } = await winner.read('/me');

  await api.rebuilt(voidMatches({ matchId: match.id }));
  expect(await winner.read('/me')).toMatchObject({ score: 1000, balance });
  expect(await outcomeOf(correct(match, 3 - match.result))).toBe('409 game_resolved');
  await api.rebuilt(correct(match, match.result));
  expect(await winner.read('/me')).toMatchObject({ score: 1001, balance });
  expect(await winner.read(`/matches/${match.id}`)).toMatchObject({
    status: 'ended',
    corrections: [{ reason: 'Cheating' }, { reason: 'Appeal' }],
  });
  expect((await winner.read(`/matches/${match.id}/verification`)).verified).toBe(true);
});

test('a match that is still being played is neither voided nor corrected', async () => {
  const [home, away] = await api.players(2);
  const match = await api.start(home, away);
  expect(await outcomeOf(voidMatches({ matchId: match.id }))).toBe('409 match_playing');
  expect(await outcomeOf(correct(match, 1))).toBe('409 match_playing');
  expect(await outcomeOf(voidMatches({ matchId: home.id }))).toBe('404 not_found');
});
