import assert from 'node:assert/strict';
import { STARTING_SCORE } from '@duelog/contracts';
import { startDuelog } from '../rig/duelog.js';
import { warmUp } from '../rig/load.js';
import { ALL_TIME_OVERALL, placeKey, standingsView, tableKey } from '../rig/product.js';
import { count, figure, interleave, medianTimeMs } from '../rig/statistics.js';
import { seedBoard, servingViews } from '../seeds/board.js';

const PAGE_ITEMS = 20;
const PLAYERS_ASKED = 10;
const COUNTS_PER_ROUND = 3;
/** About seven players in eight stand above this score. */
const LOW_SCORE = STARTING_SCORE - 12;

export const rows = ['ranks'];

export async function measure(rig) {
  const { players, rounds, samples, warmUpSeconds } = rig.size;
  const few = await openBoard(rig, players.few);
  const many = await openBoard(rig, players.many);

  const QUERIES = { rank: "A player's rank", around: 'The page around a player', deep: 'A deep page' };
  const contenders = { counting: () => medianTimeMs(COUNTS_PER_ROUND, many.counting) };
  for (const query of Object.keys(QUERIES)) {
    contenders[`few ${query}`] = () => medianTimeMs(samples, few[query]);
    contenders[`many ${query}`] = () => medianTimeMs(samples, many[query]);
  }
  let sample = 0;
  await warmUp(warmUpSeconds, async () => {
    sample++;
    for (const query of Object.keys(QUERIES)) for (const board of [few, many]) await board[query](sample);
  });
  await many.counting(0);
  const timesMs = await interleave(rounds, contenders);

  const growth = Object.entries(QUERIES).map(([query, name]) =>
    figure(`${name}, among ${count(players.many)} players`, 'ms', timesMs[`many ${query}`], {
      baseline: { name: `among ${count(players.few)}`, values: timesMs[`few ${query}`] },
      atMost: 2,
    }),
  );
  const counting = figure(
    `Counting the players above instead, among ${count(players.many)}`,
    'ms',
    timesMs.counting,
    {
      baseline: { name: 'the rank', values: timesMs['many rank'] },
      atLeast: 50,
    },
  );
  return { ranks: [...growth, counting] };
}

/** Each query asserts that its answer has the rank that counting gives. */
async function openBoard(rig, size) {
  const { api, namespace } = await startDuelog(rig);
  const ranking = await servingViews(await rig.database(namespace, 'ranking'));
  const accounts = await servingViews(await rig.database(namespace, 'accounts'));
  await seedBoard({ ranking, accounts }, size);

  const standings = ranking.collection(standingsView);
  const topOf = (score) => placeKey(ALL_TIME_OVERALL, score, '');
  async function countRank(score) {
    const above = { 'places.score': { $gt: tableKey(ALL_TIME_OVERALL), $lt: topOf(score) } };
    // The quickest count there is: it reads nothing but the index.
    const command = { count: standings.collectionName, query: above };
    return (await ranking.connection.db.command(command)).n + 1;
  }
  const firstFrom = async (score, limit) => {
    const found = standings.find(
      { 'places.score': { $gt: topOf(score) } },
      { sort: { 'places.score': 1 }, limit },
    );
    return (await found.toArray()).map(({ standing }) => standing);
  };

  const middling = await firstFrom(STARTING_SCORE, PLAYERS_ASKED);
  for (const standing of middling) standing.rank = await countRank(standing.score);
  const asked = (sample) => middling[sample % middling.length];

  const board = (query) => api.get(`/leaderboards/overall?${new URLSearchParams(query)}`);
  const [low] = await firstFrom(LOW_SCORE, 1);
  const { nextCursor: cursor } = await board({ around: low.playerId, limit: 1 });
  const deepRank = await countRank((await board({ cursor })).items[0].score);
  assert.ok(deepRank > size / 2);

  return {
    counting: async (sample) => assert.equal(await countRank(asked(sample).score), asked(sample).rank),
    async rank(sample) {
      const { playerId, rank } = asked(sample);
      assert.equal((await api.get(`/players/${playerId}/standings`)).items[0].rank, rank);
    },
    async around(sample) {
      const { playerId, rank } = asked(sample);
      const { items, total } = await board({ around: playerId, limit: PAGE_ITEMS });
      const own = items[PAGE_ITEMS / 2];
      assert.deepEqual([own.player.id, own.rank, total], [playerId, rank, size]);
    },
    async deep() {
      const { items } = await board({ cursor, limit: PAGE_ITEMS });
      assert.equal(items[0].rank, deepRank);
      assert.ok(items.every(({ player }) => player.nickname));
    },
  };
}
