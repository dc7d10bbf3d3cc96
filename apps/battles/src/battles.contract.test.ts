import {
  amendmentCalls,
  battlesCalls,
  matchSchema,
  tableCalls,
  tableSchema,
  siteCalls,
  verificationSchema,
} from '@duelog/contracts';
import { fieldsByType, sampleCommits, sampleEvents, sampleFields } from '@duelog/contracts/testing';
import { loadGames } from '@duelog/games';
import { runAlone } from '@duelog/service-kit/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { MAX_MATCHES_PER_CORRECTION } from './commands/long-corrections.js';
import { start } from './main.js';

const [battle, challenge, refereed] = sampleEvents('matchmaking', 'MatchStarted');

let battles;
beforeAll(async () => {
  battles = await runAlone('battles', start, await loadGames({ DUELOG_GAMES: [] }));
  // The samples' deadlines have passed, and would race the rest of their story.
  const story = JSON.stringify(sampleCommits('matchmaking')).replaceAll(
    /"expiresAt":"\d{4}/g,
    '"expiresAt":"2999',
  );
  await battles.deliver('matchmaking', [...JSON.parse(story), ...JSON.parse(story)]);
});
afterAll(() => battles.close());

const match = ({ matchId }) => battles.call(battlesCalls.match, { matchId });

test('a frozen MatchStarted, delivered twice, gives once the very battle that was released', async () => {
  const { endedAt, expiresAt, ...released } = sampleEvents('battles', 'MatchEnded')[0];
  expect(
    (await battles.published('MatchEnded')).filter(({ matchId }) => matchId === battle.matchId),
  ).toMatchObject([released]);
  expect(await battles.call(battlesCalls.verify, { matchId: battle.matchId })).toMatchObject({
    verified: true,
  });
});

test('a frozen SeatBarred aborts the match that it names', async () => {
  expect(await match(refereed)).toMatchObject({ status: 'aborted', abortReason: 'player_banned' });
});

test("its answers fit the API's schemas, but for the names and sentences that the gateway adds", async () => {
  const recordSchema = matchSchema.omit({ sides: true, winner: true, log: true });
  const { items } = await battles.call(battlesCalls.listMatches, { limit: 3 });
  const verification = await battles.call(battlesCalls.verify, { matchId: battle.matchId });

  expect(items.map((record) => recordSchema.parse(record).status).sort()).toEqual([
    'aborted',
    'ended',
    'playing',
  ]);
  expect((await match(battle)).sides).toMatchObject(
    battle.sides.map(({ playerId, loadout }) => ({ playerId, loadout })),
  );
  expect(verificationSchema.parse(verification)).toEqual(verification);
  expect(await battles.call(battlesCalls.abort, { matchId: battle.matchId, playerId: null })).toMatchObject({
    refused: 'match_over',
  });
});

test('what it publishes fits the schemas, and the feed shows each match as its change left it', async () => {
  const { matchId, sides } = challenge;
  await battles.call(battlesCalls.annotate, { matchId, data: { table: 4 }, privateData: { pin: 'hush' } });
  await battles.call(battlesCalls.report, { matchId, playerId: sides[0].playerId, result: 1 });
  await battles.call(battlesCalls.report, { matchId, playerId: null, result: 2, data: { table: 5 } });
  await battles.call(amendmentCalls.correctResult, { matchId, result: 0, reason: 'Hush' });
  const disputed = { ...challenge, matchId: 'disputed', expiresAt: '2999-01-01T00:00:00.000Z' };
  await battles.deliver('matchmaking', [{ events: [{ type: 'MatchStarted', data: disputed }] }]);
  for (const [side, result] of [
    [0, 1],
    [1, 2],
    [1, 1],
  ])
    await battles.call(battlesCalls.report, { matchId: 'disputed', playerId: sides[side].playerId, result });
  await battles.call(amendmentCalls.defineSeason, sampleEvents('battles', 'SeasonDefined')[0]);
  await battles.call(amendmentCalls.removeSeason, { seasonId: '2026' });
  await battles.call(amendmentCalls.setRatingOrder, { game: 'classic', ratingOrder: 'played' });
  const past = await battles.call(battlesCalls.recordResult, {
    game: 'classic',
    playerIds: ['cy', 'di'],
    result: 1,
  });
  await battles.call(amendmentCalls.editMatch, { matchId: past.id, playerIds: ['cy', 'ed'], reason: 'Hush' });
  await battles.call(amendmentCalls.correctReason, {
    target: { matchId: past.id, index: 0 },
    reason: 'Hush!',
  });

  await battles.call(siteCalls.defineGame, { id: 'darts', name: 'Darts', draws: false, results: 'players' });
  await battles.call(siteCalls.changeSite, { name: 'The club', offeredGames: ['classic', 'darts'] });

  const merges = sampleCommits('accounts').filter(({ events }) => 'mergeId' in events[0].data);
  await battles.deliver('accounts', [...merges, ...merges]);
  expect(await battles.published('PlayersMerged')).toHaveLength(1);

  const events = await battles.published();
  const sampled = sampleCommits('battles').flatMap((commit) => commit.events.map(({ type }) => type));
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(sampled));
  expect(fieldsByType(events)).toMatchObject(sampleFields('battles'));
  expect(JSON.stringify(events)).not.toMatch(/hush|table/i);

  const { changes } = await battles.call(battlesCalls.changes, { after: 0, limit: 100, game: 'classic' });
  expect(
    changes
      .filter(({ match }) => match.id === matchId)
      .map(({ type, match }) => [type, match.result, match.data?.table]),
  ).toEqual([
    ['match.started', null, undefined],
    ['match.updated', null, 4],
    ['match.updated', null, 4],
    ['match.ended', 2, 5],
    ['match.updated', 0, 5],
  ]);
});

test("a hosted MatchStarted, delivered twice, opens one table, whose end is its match's", async () => {
  const matchId = 'hosted';
  const [white, black] = challenge.sides.map(({ playerId }) => ({ matchId, playerId }));
  const data = {
    ...challenge,
    matchId,
    game: 'live-chess',
    kind: 'hosted',
    seed: battle.seed,
    seedAlgorithm: battle.seedAlgorithm,
    expiresAt: '2999-01-01T00:00:00.000Z',
  };
  await battles.deliver(
    'matchmaking',
    [1, 2].map(() => ({ events: [{ type: 'MatchStarted', data }] })),
  );
  const table = await battles.call(tableCalls.move, { ...white, turn: 0, move: 'e4' });
  await battles.call(tableCalls.offerDraw, white);
  await battles.call(tableCalls.declineDraw, black);
  await battles.call(tableCalls.resign, black);

  expect(tableSchema.parse(table)).toMatchObject({ turn: 1, toMove: [2] });
  expect(await battles.published('TableOpened', 'moves')).toHaveLength(1);
  expect(fieldsByType(await battles.published(undefined, 'moves'))).toMatchObject(sampleFields('moves'));
  expect((await battles.published('MatchEnded')).at(-1)).toMatchObject({
    matchId,
    result: 1,
    endReason: 'resignation',
  });
});

test('a batch is recorded once and in order, and a long void takes it all', async () => {
  const count = 2 * MAX_MATCHES_PER_CORRECTION + 1;
  const results = Array.from({ length: count }, (_, index) => ({
    game: 'classic',
    playerIds: ['ann', 'bob'],
    result: 1,
    externalId: `row-${index}`,
  }));
  await battles.call(battlesCalls.recordResults, { results: results.slice(0, 10), dryRun: false });
  const outcomes = await battles.call(battlesCalls.recordResults, { results, dryRun: false });

  expect(outcomes.filter(({ existed }) => existed)).toHaveLength(10);
  const recorded = (await battles.published('MatchEnded')).filter(({ recorded }) => recorded).slice(1);
  expect(recorded.map(({ matchId }) => matchId)).toEqual(outcomes.map(({ matchId }) => matchId));

  const voidAll = () =>
    battles.call(amendmentCalls.voidMatches, { target: { playerId: 'ann' }, reason: 'Cheat', dryRun: false });
  expect([(await voidAll()).voided, (await voidAll()).voided]).toEqual([count, 0]);
});
