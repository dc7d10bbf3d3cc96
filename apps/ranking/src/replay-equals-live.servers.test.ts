import { rankingCalls, systemCalls } from '@duelog/contracts';
import { createRandom } from '@duelog/game-kit';
import { afterEach, expect, test } from '@jest/globals';
import { drawing, GAMES, PLAYERS } from './testing/drawing.js';
import { corrected, DAY_MS, ended, registered } from './testing/events.js';
import { Model } from './testing/model.js';
import { allPages, TestRanking } from './testing/test-ranking.js';

/** With few rows allowed in place, some changes are mended and others left to a rebuild. */
const TRIALS = Array.from({ length: Number(process.env.TRIALS ?? 3) }, (_, at) => [
  String(at + 1),
  at % 3 === 2 ? 100 : 40_000,
]);
const ORDERS = [{ by: 'score' }, { by: 'wins' }, { by: 'rating' }, { by: 'rating', established: true }];

async function expectModel(ranking, { commits, nowMs }) {
  const eventsOf = (source) => commits[source].flatMap(({ events }) => events);
  const model = new Model(eventsOf('accounts'), eventsOf('battles'), nowMs);
  const tables = ['overall', ...GAMES];

  for (const season of [undefined, ...model.seasons.map(({ seasonId }) => seasonId)]) {
    for (const order of ORDERS.map((order) => ({ ...order, season }))) {
      const boards = tables
        .slice(Number(order.by === 'rating'))
        .map((board) => ({ board, rows: model.board(board, order) }));
      for (const { board, rows } of boards) {
        expect(await allPages((page) => ranking.board(board, { ...order, ...page }), 6)).toEqual(rows);
      }
      const anns = boards.flatMap(({ board, rows }) =>
        rows.filter(({ playerId }) => playerId === 'ann').map((row) => ({ board, ...row })),
      );
      expect(await ranking.call(rankingCalls.standings, { playerId: 'ann', ...order })).toEqual(anns);
    }
  }
  for (const playerId of PLAYERS) {
    expect(await allPages((page) => ranking.history(playerId, page), 40)).toEqual(model.history(playerId));
  }
  for (const filter of [
    { game: 'go' },
    { outcome: 'voided' },
    { opponentId: 'bob' },
    { opponentId: 'cy', game: 'go', outcome: 'win' },
  ]) {
    const fits = (entry) => Object.entries(filter).every(([field, value]) => entry[field] === value);
    expect(await allPages((page) => ranking.history('ann', { ...filter, ...page }), 15)).toEqual(
      model.history('ann').filter(fits),
    );
  }
}

let installation;
afterEach(() => installation.close());

test.each(TRIALS)(
  'live, rebuilt and the model agree on every board and history (seed %s, %i rows in place)',
  async (seed, DUELOG_MEND_ROWS) => {
    const draw = drawing(seed);
    installation = new TestRanking();
    const { log } = installation;
    // Timing decides how many batches there are, so they must not draw from the history's generator.
    const batches = createRandom(seed);
    log.nextBatch = () => ({ size: batches.int(1, 12), repeats: batches.int(0, 3) });
    let ranking = await installation.start({ DUELOG_MEND_ROWS });
    // Each plays once, in a match that is voided, so only their registration can put them on a board.
    const newcomers = ['hal', 'ida', 'jo', 'kit'];
    const debuts = newcomers.map((playerId) => ended(playerId, 'ann', 1));

    /** Feeds both logs a few commits at a time, so that either can be ahead of the other. Ranking is stopped at any point. */
    async function interleave(logs) {
      while (logs.accounts.length + logs.battles.length > 0) {
        const source = draw.below(2) ? 'accounts' : 'battles';
        log.append(source, ...logs[source].splice(0, 1 + draw.below(source === 'accounts' ? 3 : 12)));
        log.nowMs += draw.below(5) * DAY_MS;
        if (draw.below(3)) await ranking.caughtUp();
        if (draw.below(10) > 0) continue;
        await ranking.stop();
        ranking = await installation.start({ DUELOG_MEND_ROWS });
      }
      await ranking.caughtUp();
      await ranking.amended();
    }

    await interleave({
      accounts: [...PLAYERS.map(registered), ...draw.moderation(4)],
      battles: draw.matches(45),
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
        ...draw.amendedMatches(10),
      ],
    });
    await expectModel(ranking, log);
    // This replay can hold so few standings that it must store them and read them back.
    expect(await installation.audit({ maxStandingsHeld: 10 })).toEqual([]);
    if (DUELOG_MEND_ROWS > 100) expect(await installation.generations()).toEqual([1]);

    // The live view goes on from what a rebuild made, and a rebuild from what arrives while it runs.
    const { id } = await ranking.call(systemCalls.rebuild, null);
    await interleave({ accounts: draw.moderation(2), battles: draw.amendedMatches(0) });
    await ranking.done(id);
    await interleave({ accounts: draw.moderation(2), battles: draw.amendedMatches(4) });
    log.nowMs += draw.below(200) * DAY_MS;
    await expectModel(ranking, log);
    expect(await installation.audit()).toEqual([]);
  },
);
