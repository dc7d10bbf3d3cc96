import { historySchema, rankingCalls, seasonSchema, standingSchema } from '@duelog/contracts';
import { sampleCommits, sampleEvents } from '@duelog/contracts/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { TestRanking } from './testing/test-ranking.js';

const [rook, pawn, knight, formerGuest] = sampleEvents('accounts', 'PlayerRegistered').map(
  ({ playerId }) => playerId,
);

const installation = new TestRanking();
let ranking;
beforeAll(async () => {
  ranking = await installation.start();
  for (const source of ['accounts', 'battles']) {
    await ranking.given(source, ...sampleCommits(source).map(({ events }) => events));
  }
  await ranking.amended();
});
afterAll(() => installation.close());

test('the frozen samples give boards without the deleted player or the voided match', async () => {
  expect((await ranking.board('overall')).items).toMatchObject([
    { rank: 1, playerId: rook, score: 1002, wins: 2, losses: 0, draws: 0 },
    { rank: 2, playerId: formerGuest, score: 1000 },
    { rank: 3, playerId: pawn, score: 998, wins: 0, losses: 2, draws: 0 },
  ]);
  expect((await ranking.board('classic', { by: 'rating', season: '2026' })).items).toMatchObject([
    { playerId: rook, rating: 1662, deviation: 290, provisional: true },
    { playerId: pawn, rating: 1338 },
  ]);
});

test('the frozen samples give histories with the aborted match and the voided one', async () => {
  expect((await ranking.history(knight)).items).toMatchObject([
    { opponentId: rook, outcome: 'voided', ranked: false, endedAt: '2020-01-02T00:00:00.000Z' },
    { opponentId: pawn, outcome: 'aborted', ranked: false },
  ]);
});

test("its answers fit the API's schemas, but for the names that the gateway adds", async () => {
  const [{ playerId, ...standing }] = (await ranking.board('classic')).items;
  const { opponentId, ...entry } = (await ranking.history(rook)).items.at(-1);
  const [season] = (await ranking.call(rankingCalls.seasons, { limit: 1 })).items;

  expect(standingSchema.omit({ player: true }).parse(standing)).toEqual(standing);
  expect(historySchema.omit({ opponent: true }).parse(entry)).toEqual(entry);
  expect(seasonSchema.parse(season)).toEqual(season);
});
