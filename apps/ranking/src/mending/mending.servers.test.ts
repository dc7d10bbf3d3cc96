import { correctionRebuildId, mergeRebuildId, rankingCalls, systemCalls } from '@duelog/contracts';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import {
  corrected,
  day,
  DAY_MS,
  ended,
  merged,
  ordered,
  registered,
  season,
  seasonRemoved,
} from '../testing/events.js';
import { TestRanking, until } from '../testing/test-ranking.js';

let installation, log;
beforeEach(() => {
  installation = new TestRanking();
  log = installation.log;
  log.append('accounts', ...['ann', 'bob', 'cy'].map(registered));
});
afterEach(() => installation.close());

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const idOf = ({ data }) => data.matchId;
const winsOf = async (ranking, around) =>
  (await ranking.board('overall', { around, limit: 1 })).items[0].wins;

async function started(matches, settings) {
  const ranking = await installation.start(settings);
  await ranking.given('battles', ...matches);
  await ranking.amended();
  return ranking;
}

/** How many rows of the histories MongoDB examined and changed. */
async function costOf(work) {
  const { db } = await installation.database();
  await db.command({ profile: 2 });
  await work();
  await db.command({ profile: 0 });
  const profile = db.collection('system.profile');
  const operations = await profile.find({ ns: /\.history\./ }, { readConcern: 'local' }).toArray();
  await profile.drop();
  const sum = (field) => operations.reduce((total, operation) => total + (operation[field] ?? 0), 0);
  return { examined: sum('docsExamined'), changed: sum('nModified') };
}

test('a correction costs what it touches, and a future season touches nothing', async () => {
  const small = times(3, () => ended('di', 'eve', 1, { game: 'go' }));
  const large = times(1_000, (index) => ended('ann', 'bob', 1 + (index % 2)));
  const ranking = await started([small, large]);
  const given = (event) => costOf(() => ranking.given('battles', event));

  for (const match of [large.at(-3), small[0]]) {
    const cost = await given(corrected([idOf(match)], 0));
    expect(cost.changed).toBe(6);
    expect(cost.examined).toBeLessThan(40);
  }
  expect(await given(season('next', day(400), day(500)))).toEqual({ examined: 2, changed: 0 });
  expect(await installation.generations()).toEqual([1]);
  expect(await installation.audit()).toEqual([]);
});

test('a void of several commits shows all at once, while new matches go on showing', async () => {
  const matches = times(3, () => ended('ann', 'bob', 1));
  const ranking = await started(matches);

  const part = await ranking.given(
    'battles',
    corrected([idOf(matches[0])], null, { voidId: 'v', more: true }),
  );
  await ranking.given('battles', ended('cy', 'bob', 1));
  expect([await winsOf(ranking, 'ann'), await winsOf(ranking, 'cy')]).toEqual([3, 1]);
  expect(await ranking.progress(correctionRebuildId(part))).toMatchObject({ status: 'running' });

  await ranking.given('battles', corrected([idOf(matches[1])], null, { voidId: 'v' }));
  expect(await winsOf(ranking, 'ann')).toBe(1);
  expect(await ranking.progress(correctionRebuildId(part))).toMatchObject({ status: 'done' });
});

test('the part of a void whose writer has died is applied in the end', async () => {
  const match = ended('ann', 'bob', 1);
  const ranking = await started([match]);
  await ranking.given('battles', corrected([idOf(match)], null, { voidId: 'v', more: true }));
  await until(async () => {
    log.nowMs += 1_000;
    return (await winsOf(ranking, 'ann')) === 0;
  });
  expect(await installation.audit()).toEqual([]);
});

test('a late result that reaches too far is counted at once, and rated in its place by a rebuild', async () => {
  const matches = times(5, (index) => ended('ann', 'bob', 1, { endedAt: day(10 + index) }));
  const ranking = await started([ordered('chess', 'played'), ...matches], { DUELOG_MEND_ROWS: 4 });
  const hold = log.holdNextReplayAt(1);
  const position = await ranking.given('battles', ended('ann', 'bob', 2, { endedAt: day(1) }));
  const hasRated = (game) => ranking.call(rankingCalls.hasRated, { games: [game], position });

  expect([await winsOf(ranking, 'bob'), await hasRated('chess'), await hasRated('go')]).toEqual([
    1,
    false,
    true,
  ]);
  hold.release();
  await ranking.amended();
  expect(await hasRated('chess')).toBe(true);
  expect((await ranking.history('bob')).items[0]).toMatchObject({ ratingBefore: 1500, ratingAfter: 1662 });
});

test('a rebuild does not take over without a correction that the boards already show', async () => {
  const matches = times(4, (index) => ended(`winner${index}`, `loser${index}`, 1));
  const ranking = await started(matches, { DUELOG_MEND_ROWS: 5 });
  const hold = log.holdNextReplayAt(2);
  const { id } = await ranking.call(systemCalls.rebuild, null);
  await until(() => hold.isWaiting);
  // Each fits in place, but the rebuild meets them in one batch.
  for (const match of matches) await ranking.given('battles', corrected([idOf(match)], 2));
  hold.release();

  await until(async () => {
    const { status } = await ranking.progress(id);
    expect(await winsOf(ranking, 'loser3')).toBe(1);
    return status === 'done';
  });
  expect(await installation.generations()).not.toContain(2);
});

test('a preview gives the ratings that the change then gives, and changes nothing', async () => {
  const matches = [ended('ann', 'bob', 1), ended('bob', 'cy', 1), ended('di', 'eve', 1)];
  const ranking = await started(matches);
  const amendments = [corrected([idOf(matches[0])], null)];
  const before = await ranking.board('chess', { by: 'rating' });

  expect(await ranking.call(rankingCalls.preview, { amendments })).toEqual({
    total: 3,
    moves: [
      { playerId: 'ann', game: 'chess', before: 1662, after: null },
      { playerId: 'bob', game: 'chess', before: 1503, after: 1662 },
      { playerId: 'cy', game: 'chess', before: before.items.at(-1).rating, after: 1338 },
    ],
  });
  expect(await ranking.board('chess', { by: 'rating' })).toEqual(before);
});

test("a merge's rebuild is done once battles has followed accounts' decision", async () => {
  const ranking = await started([ended('ann', 'bob', 1)]);
  expect(await ranking.progress(mergeRebuildId(1))).toMatchObject({ status: 'running' });
  await ranking.given('battles', merged('ann', 'cy'));
  expect(await ranking.progress(mergeRebuildId(1))).toMatchObject({ status: 'done' });
  expect((await ranking.board('overall')).items.map(({ playerId }) => playerId)).toEqual(['cy', 'bob']);
  expect(await ranking.progress(mergeRebuildId(99))).toMatchObject({ refused: 'not_found' });
});

test('the established board leaves out a newcomer, and a veteran from the week that their rating lapses', async () => {
  const draws = (count, first, second, at) =>
    times(count, () => ended(first, second, 0, { endedAt: day(at) }));
  const ranking = await started([
    draws(30, 'ann', 'bob', -200),
    draws(30, 'cy', 'di', 0),
    ended('new', 'old', 1),
  ]);
  async function established() {
    const { items, total } = await ranking.board('chess', { by: 'rating', established: true });
    return [total, ...items.map(({ rank, playerId }) => `${rank} ${playerId}`)];
  }
  expect((await ranking.board('chess', { by: 'rating' })).items[0].playerId).toBe('new');
  expect(await established()).toEqual([4, '1 ann', '1 bob', '1 cy', '1 di']);

  log.nowMs += 300 * DAY_MS;
  expect(await established()).toEqual([2, '1 cy', '1 di']);
  expect(await ranking.board('chess', { by: 'rating', established: true, around: 'ann' })).toMatchObject({
    refused: 'not_found',
  });
  // The next match brings the views up to the time.
  await ranking.given('battles', ended('new', 'old', 1));
  expect(await established()).toEqual([2, '1 cy', '1 di']);
  expect(await installation.audit()).toEqual([]);
  expect(await ranking.board('chess', { established: true })).toMatchObject({
    errors: [{ path: 'established' }],
  });
});

test('the current season is the running one that began last, unless a season has that id', async () => {
  const matches = [
    ended('ann', 'bob', 1, { endedAt: day(-20) }),
    ended('ann', 'bob', 1, { endedAt: day(-1) }),
  ];
  const ranking = await started([
    ...matches,
    season('over', day(-30), day(0)),
    season('next', day(1), day(9)),
  ]);
  const wins = async () => {
    const board = await ranking.board('overall', { season: 'current' });
    return board.refused ?? board.items[0]?.wins;
  };
  const steps = [
    [season('year', day(-50), day(300)), 2],
    [season('month', day(-5), day(25)), 1],
    [season('current', day(-30), day(-25)), undefined],
    [[seasonRemoved('current'), seasonRemoved('month')], 2],
  ];
  expect(await wins()).toBe('not_found');
  for (const [events, expected] of steps) {
    await ranking.given('battles', events);
    expect(await wins()).toBe(expected);
  }
});
