import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, uniqueName } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const ask = (player, opponent, game = 'classic') => player.post('/matches', { game, opponent });

test('a match starts with whoever asked as side 1, and lasts an hour at most', async () => {
  const [home, away] = await api.players(2);
  const match = await bodyOf(ask(home, away.nickname), 201);
  expect(match).toMatchObject({
    game: 'classic',
    rulesVersion: 1,
    status: 'playing',
    startedBy: 'player',
    ranked: true,
    unrankedReason: null,
    abortReason: null,
    sides: [home, away].map(({ ref }) => ({ player: ref, bot: false, report: null })),
    result: null,
    winner: null,
    seed: null,
    rewards: [],
    corrections: [],
    endedAt: null,
  });
  expect(Date.parse(match.expiresAt) - Date.parse(match.startedAt)).toBe(3_600_000);
  expect(await home.read(`/matches/${match.id}`)).toEqual(match);
  for (const player of [home, away]) {
    expect(await player.read('/me')).toMatchObject({ playing: true, currentMatchId: match.id });
  }
});

test('the referee starts a match between two named players, in their order', async () => {
  const [home, away] = await api.players(2);
  const starting = api.referee.post('/matches', { game: 'classic', players: [home.nickname, away.id] });
  expect(await bodyOf(starting, 201)).toMatchObject({
    startedBy: 'referee',
    sides: [{ player: home.ref }, { player: away.ref }],
  });
});

test('nothing happens if either player is offline', async () => {
  const [player, absent] = await api.players(2);
  await bodyOf(absent.delete('/sessions/current'), 204);
  expect(await outcomeOf(ask(player, absent.id))).toBe('409 player_offline');
  const starting = api.referee.post('/matches', { game: 'classic', players: [absent.id, player.id] });
  expect(await outcomeOf(starting)).toBe('409 player_offline');
  expect(await player.read('/me')).toMatchObject({ playing: false, currentMatchId: null });
  expect(await player.readAll(`/matches?player=${player.id}`)).toEqual([]);
});

test('a player is in at most one match, of any game', async () => {
  const [home, away, third] = await api.players(3);
  await api.start(home, away);
  expect(await outcomeOf(ask(home, third.id))).toBe('409 player_busy');
  expect(await outcomeOf(ask(third, away.id, 'marathon'))).toBe('409 player_busy');
  expect((await third.read('/me')).playing).toBe(false);
});

test('nobody plays themselves, a stranger, an unknown game or a bot that the game lacks', async () => {
  const [player, opponent] = await api.players(2);
  expect(await outcomeOf(ask(player, player.nickname))).toBe('409 self_match');
  expect(await outcomeOf(ask(player, uniqueName()))).toBe('404 not_found');
  expect(await outcomeOf(ask(player, opponent.id, 'no-such-game'))).toBe('404 not_found');
  expect(await outcomeOf(player.post('/matches', { game: 'classic', bot: true }))).toBe('409 no_opponent');
  expect((await player.read('/me')).playing).toBe(false);
});

test('two players can start again as soon as their result is in', async () => {
  const [home, away] = await api.players(2);
  for (let wins = 1; wins <= 10; wins++) {
    await api.play(home, away);
    expect(await home.read('/me')).toMatchObject({ score: 1000 + wins, playing: false });
  }
});

test('matches are listed newest first, by game and status', async () => {
  const [home, away] = await api.players(2);
  const ended = await api.play(home, away, 1, 'listed');
  const aborted = await api.start(home, away, 'listed');
  await bodyOf(api.referee.post(`/matches/${aborted.id}/abort`));
  const playing = await api.start(home, away, 'listed');
  const listed = async (filter) =>
    (await api.anyone.readAll(`/matches?game=listed${filter}`, 2)).map(({ id }) => id);

  expect(await listed('')).toEqual([playing.id, aborted.id, ended.id]);
  expect(await listed('&status=playing')).toEqual([playing.id]);
  expect(await listed('&status=aborted')).toEqual([aborted.id]);
  expect(await listed('&status=ended')).toEqual([ended.id]);
});
