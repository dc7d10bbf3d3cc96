import { rankingCalls } from '@duelog/contracts';
import { createRandom } from '@duelog/game-kit';
import { afterEach, expect, test } from '@jest/globals';
import { banned, corrected, day, deleted, ended, registered, season, unbanned } from './testing/events.js';
import { Model } from './testing/model.js';
import { allPages, TestRanking } from './testing/test-ranking.js';

const SEEDS = ['1', '2', '3', '4', '5', '6'];
const PLAYERS = ['ann', 'bob', 'cy', 'di', 'eve', 'flo', 'gus'];
const GAMES = ['chess', 'go'];

/** Draws events for both logs. Results are dated anywhere in a year, so time often runs backwards. */
function drawing(seed) {
  const random = createRandom(seed);
  const below = (count) => random.int(0, count - 1);
  const { pick } = random;
  const several = (count, draw) => Array.from({ length: count }, draw);
  const matchIds = [];

  const match = () => {
    const first = pick(PLAYERS);
    const second = pick([null, ...PLAYERS.filter((other) => other !== first)]);
    const unrankedReason = second && below(8) === 0 ? 'repeat_limit' : undefined;
    const terms = { game: pick(GAMES), endedAt: day(5 * below(72)), unrankedReason };
    const event = ended(first, second, pick([0, 1, 1, 2, 2, null]), terms);
    matchIds.push(event.data.matchId);
    return event;
  };
  const amendment = () => {
    if (below(3) > 0)
      return corrected(
        several(1 + below(4), () => pick(matchIds)),
        pick([0, 1, 2, null, null]),
      );
    const from = 5 * below(50);
    return season(pick(['spring', 'cup']), day(from), day(from + 5 * (1 + below(40))));
  };
  return {
    below,
    matches: (commits) => several(commits, () => several(1 + below(3), match)),
    amendedMatches: (commits) => several(commits, () => (below(3) === 0 ? amendment() : match())),
    moderation: (commits) =>
      several(commits, () => pick([banned, banned, unbanned, unbanned, unbanned])(pick(PLAYERS))),
    deletion: () => deleted(pick(PLAYERS)),
  };
}

async function expectModel(ranking, { commits }) {
  const eventsOf = (source) => commits[source].flatMap(({ events }) => events);
  const model = new Model(eventsOf('accounts'), eventsOf('battles'));
  const tables = ['overall', ...GAMES];

  for (const season of [undefined, ...new Set(model.seasons.map(({ seasonId }) => seasonId))]) {
    for (const by of ['score', 'wins', 'rating']) {
      const boards = tables
        .slice(Number(by === 'rating'))
        .map((board) => ({ board, rows: model.board(board, by, season) }));
      for (const { board, rows } of boards) {
        expect(await allPages((page) => ranking.board(board, { by, season, ...page }), 4)).toEqual(rows);
      }
      const anns = boards.flatMap(({ board, rows }) =>
        rows.filter(({ playerId }) => playerId === 'ann').map((row) => ({ board, ...row })),
      );
      expect(await ranking.call(rankingCalls.standings, { playerId: 'ann', by, season })).toEqual(anns);
    }
  }
  for (const playerId of PLAYERS) {
    expect(await allPages((page) => ranking.history(playerId, page), 15)).toEqual(model.history(playerId));
  }
  for (const filter of [
    { game: 'go' },
    { outcome: 'voided' },
    { opponentId: 'bob' },
    { opponentId: 'cy', game: 'go', outcome: 'win' },
  ]) {
    const fits = (entry) => Object.entries(filter).every(([field, value]) => entry[field] === value);
    expect(await allPages((page) => ranking.history('ann', { ...filter, ...page }), 5)).toEqual(
      model.history('ann').filter(fits),
    );
  }
}

let installation;
afterEach(() => installation.close());

test.each(SEEDS)('live, rebuilt and the model agree on every board and history (seed %s)', async (seed) => {
  const draw = drawing(seed);
  installation = new TestRanking();
  const { log } = installation;
  // Timing decides how many batches there are, so they must not draw from the history's generator.
  const batches = createRandom(seed);
  log.nextBatch = () => ({ size: batches.int(1, 12), repeats: batches.int(0, 3) });
  const ranking = await installation.start();
  // Each plays once, in a match that is voided, so only their registration can put them on a board.
  const newcomers = ['hal', 'ida', 'jo', 'kit'];
  const debuts = newcomers.map((playerId) => ended(playerId, 'ann', 1));

  /** Feeds both logs a few commits at a time, so that either can be ahead of the other. */
  async function interleave(logs) {
    while (logs.accounts.length + logs.battles.length > 0) {
      const source = draw.below(2) ? 'accounts' : 'battles';
      log.append(source, ...logs[source].splice(0, 1 + draw.below(source === 'accounts' ? 3 : 12)));
      if (draw.below(2)) await ranking.caughtUp();
    }
    await ranking.caughtUp();
  }

  await interleave({
    accounts: [...PLAYERS.map(registered), ...draw.moderation(4)],
    battles: draw.matches(25),
  });
  await expectModel(ranking, log);

  await interleave({
    accounts: [
      ...newcomers.flatMap((playerId) => [...draw.moderation(1), registered(playerId)]),
      draw.deletion(),
    ],
    battles: [
      ...debuts,
      corrected(
        debuts.map(({ data }) => data.matchId),
        null,
      ),
      ...draw.amendedMatches(40),
    ],
  });
  await ranking.amended();
  // The live view goes on from what the rebuild made, seasons included.
  await interleave({ accounts: draw.moderation(4), battles: draw.matches(15) });
  await expectModel(ranking, log);

  // This replay can hold so few standings that it must store them and read them back.
  expect(await installation.audit({ maxStandingsHeld: 10 })).toEqual([]);
  await ranking.rebuild();
  await expectModel(ranking, log);
});
