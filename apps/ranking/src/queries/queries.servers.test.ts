import { rankingCalls } from '@duelog/contracts';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { banned, day, deleted, ended, registered, season, unbanned } from '../testing/events.js';
import { allPages, TestRanking } from '../testing/test-ranking.js';

const names = (prefix, count) =>
  Array.from({ length: count }, (_, n) => `${prefix}${String(n + 1).padStart(2, '0')}`);
const ids = ({ items }) => items.map(({ playerId }) => playerId);
const ranks = ({ items }) => items.map(({ rank }) => rank);

const installation = new TestRanking();
let ranking;
beforeAll(async () => (ranking = await installation.start()));
afterAll(() => installation.close());

test('25 players on 1000 points, read 7 at a time, each appear once with rank 1', async () => {
  const players = names('tied', 25);
  await ranking.given('accounts', ...players.toReversed().map(registered));

  const items = await allPages((page) => ranking.board('overall', page), 7);

  expect(items).toEqual(
    players.map((playerId) => ({
      rank: 1,
      playerId,
      score: 1000,
      wins: 0,
      losses: 0,
      draws: 0,
      lastPlayedAt: null,
    })),
  );
  expect(await ranking.board('overall', { limit: 25 })).toMatchObject({ total: 25, nextCursor: null });
});

test('equal scores share a rank on every page, however it was reached', async () => {
  const game = 'ties';
  const wins = ['a', 'a', 'b', 'c', 'd'].map((winner) => ended(winner, 'gone', 1, { game }));
  await ranking.given('battles', ...wins, ended('e', 'gone', 0, { game }));
  await ranking.given('accounts', registered('gone'), deleted('gone'));

  const items = await allPages((page) => ranking.board(game, page), 2);

  expect(items.map(({ score }) => score)).toEqual([1002, 1001, 1001, 1001, 1000]);
  expect(ranks({ items })).toEqual([1, 2, 2, 2, 5]);
  for (const standing of items) {
    expect((await ranking.board(game, { around: standing.playerId, limit: 2 })).items).toContainEqual(
      standing,
    );
  }
});

describe('around', () => {
  const players = names('rung', 10);
  const around = (place, limit, more) =>
    ranking.board('ladder', { around: players[place - 1], limit, ...more });
  beforeAll(() =>
    ranking.given(
      'battles',
      players.flatMap((first, n) =>
        players.slice(n + 1).map((second) => ended(first, second, 1, { game: 'ladder' })),
      ),
    ),
  );

  test.each([
    [2, 5, [1, 2, 3, 4, 5]],
    [6, 5, [4, 5, 6, 7, 8]],
    [10, 5, [6, 7, 8, 9, 10]],
    [6, 4, [4, 5, 6, 7]],
    [6, 1, [6]],
    [9, 20, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  ])('place %i of 10 with limit %i gives %j', async (place, limit, places) => {
    const page = await around(place, limit);
    expect(ranks(page)).toEqual(places);
    expect(page.nextCursor === null).toBe(places.includes(10));
  });

  test('its cursor continues after the window', async () => {
    const { nextCursor } = await around(4, 3);
    expect(ranks(await around(4, 3, { cursor: nextCursor }))).toEqual([6, 7, 8]);
  });

  test('a player who is not on the board is not found', async () => {
    expect(await ranking.board('ladder', { around: 'a' })).toMatchObject({ refused: 'not_found' });
  });

  test('a banned player leaves, those below move up, and an unban restores the board', async () => {
    const before = await ranking.board('ladder', { by: 'rating' });

    await ranking.given('accounts', registered(players[0]), banned(players[0]));
    const during = await ranking.board('ladder', { by: 'rating' });
    expect(during.items).toEqual(before.items.slice(1).map((row) => ({ ...row, rank: row.rank - 1 })));
    expect(during.total).toBe(9);
    expect(await around(1, 5)).toMatchObject({ refused: 'not_found' });
    expect(await ranking.call(rankingCalls.standings, { playerId: players[0], by: 'score' })).toEqual([]);

    await ranking.given('accounts', unbanned(players[0]));
    expect(await ranking.board('ladder', { by: 'rating' })).toEqual(before);
  });
});

test('a cursor that is broken, or belongs to another list, is refused', async () => {
  const { nextCursor: cursor } = await ranking.board('overall', { limit: 1 });
  const { nextCursor: ofHistory } = await ranking.history('a', { limit: 1 });
  const answers = await Promise.all([
    ranking.board('overall', { cursor: 'nonsense' }),
    ranking.board('overall', { cursor, by: 'wins' }),
    ranking.board('chess', { cursor }),
    ranking.history('a', { cursor }),
    ranking.history('b', { cursor: ofHistory }),
    ranking.call(rankingCalls.seasons, { limit: 1, cursor }),
  ]);
  for (const answer of answers)
    expect(answer).toMatchObject({ refused: 'invalid_request', errors: [{ path: 'cursor' }] });
});

test("an installed game's empty board is a list, and an unknown board or season is not found", async () => {
  expect(await ranking.board('go')).toEqual({ items: [], nextCursor: null, total: 0 });
  expect(await ranking.board('never-played')).toMatchObject({ refused: 'not_found' });
  expect(await ranking.board('go', { season: 'never' })).toMatchObject({ refused: 'not_found' });
  const standings = await ranking.call(rankingCalls.standings, {
    playerId: 'a',
    by: 'score',
    season: 'never',
  });
  expect(standings).toMatchObject({ refused: 'not_found' });
});

test('the overall board has no ratings', async () => {
  expect(await ranking.board('overall', { by: 'rating' })).toMatchObject({ refused: 'invalid_request' });
  const boards = async (by) =>
    (await ranking.call(rankingCalls.standings, { playerId: 'a', by })).map(({ board }) => board);
  expect(await boards('score')).toEqual(['overall', 'ties']);
  expect(await boards('rating')).toEqual(['ties']);
});

test('a player that ranking has not met has the starting score and rating', async () => {
  await ranking.given('battles', ended('winner', 'loser', 1));
  const scores = await ranking.call(rankingCalls.scores, { playerIds: ['loser', 'stranger', 'winner'] });
  const rating = (playerId, game) => ranking.call(rankingCalls.rating, { playerId, game });

  expect(scores).toEqual([999, 1000, 1001]);
  expect([await rating('winner', 'chess'), await rating('winner', 'go')]).toEqual([1662, 1500]);
});

test('a page agrees with its ranks and its total while matches flow', async () => {
  const players = names('busy', 8);
  for (let round = 0; round < 30; round++) {
    installation.log.append(
      'battles',
      ended(players[round % 7], players[7], (round % 2) + 1, { game: 'go' }),
    );
    const page = await ranking.board('go');
    const rankOf = ({ score }) => page.items.filter((other) => other.score > score).length + 1;
    expect([page.total, ranks(page)]).toEqual([page.items.length, page.items.map(rankOf)]);
  }
});

test('a season is listed, and its boards hold those who played in it', async () => {
  const match = ended('spring1', 'spring2', 2, { endedAt: day(100) });
  await ranking.given(
    'battles',
    match,
    season('spring', day(90), day(180)),
    season('summer', day(180), day(270)),
  );

  expect(await allPages((page) => ranking.call(rankingCalls.seasons, page), 1)).toEqual([
    { id: 'spring', from: day(90), to: day(180) },
    { id: 'summer', from: day(180), to: day(270) },
  ]);
  expect(ids(await ranking.board('overall', { season: 'spring' }))).toEqual(['spring2', 'spring1']);
  expect(ids(await ranking.board('overall', { season: 'summer' }))).toEqual([]);
});

test('a page of history reads no more rows than it shows, whatever the filter', async () => {
  const common = Array.from({ length: 500 }, () => ended('veteran', 'rival', 1));
  await ranking.given(
    'battles',
    ended('veteran', 'rival', 0, { game: 'go' }),
    ended('veteran', null, 2),
    common,
  );
  const { db } = await installation.database();
  const filters = [
    {},
    { game: 'go' },
    { outcome: 'loss' },
    { opponentId: 'bot' },
    { opponentId: 'rival' },
    { opponentId: 'rival', outcome: 'draw' },
  ];

  await db.command({ profile: 2 });
  const pages = [];
  for (const filter of filters) pages.push(await ranking.history('veteran', { ...filter, limit: 5 }));
  await ranking.history('veteran', { limit: 5, cursor: pages[0].nextCursor });
  await db.command({ profile: 0 });

  expect(pages.map(({ items }) => items.length)).toEqual([5, 1, 1, 1, 5, 1]);
  const reads = await db
    .collection('system.profile')
    .find({ ns: /\.history\./ }, { readConcern: 'local' })
    .toArray();
  expect(reads.length).toBeGreaterThan(filters.length);
  expect(Math.max(...reads.map(({ keysExamined }) => keysExamined))).toBeLessThan(20);
});
