// Whole tournaments, drawn from a seed. SEED and RUNS draw others, or more.
import { isRefusal } from '@duelog/contracts';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { everyPairing, faultsOf, historyOf, isBetter, staysPairable } from '../testing/brute-force.js';
import { Cup } from '../testing/given.js';
import { MAX_REPLAYS } from './outcome.js';
import { finish } from './rounds.js';

const SEED = Number(process.env.SEED ?? 17);
const RUNS = Number(process.env.RUNS ?? 1);

/** Whole numbers below a bound, from one seed. */
function diceOf(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 4_999 });
  let next = 0;
  return (bound) => numbers[next++ % numbers.length] % bound;
}

/** Runs with each of the sizes, and with drawn ones up to `max`. */
function forAll({ sizes, max, drawn }, check) {
  const examples = sizes.map((size) => [size, SEED + size]);
  const property = fc.asyncProperty(fc.integer({ min: 2, max }), fc.integer(), (size, seed) =>
    check(size, diceOf(seed)),
  );
  return fc.assert(property, {
    seed: SEED,
    examples,
    numRuns: sizes.length + drawn * RUNS,
    endOnFailure: true,
  });
}

const activeIn = (cup) => cup.standings().filter(({ withdrawn }) => !withdrawn);
const allRounds = (cup) => cup.state.rounds.map((_, index) => cup.round(index + 1));

/** A third of the games are drawn and some are forfeited. Now and then a player leaves, in a round or after it. */
function playRound(cup, dice) {
  const mayLeave = () => {
    const active = dice(6) === 0 ? activeIn(cup) : [];
    if (active.length > 0) cup.withdraw(active[dice(active.length)].playerId, dice(3) ? 'request' : 'banned');
  };
  mayLeave();
  for (let open = cup.open(); open.length > 0; open = cup.open())
    for (const { board } of open)
      expect(isRefusal(cup.result(board, dice(3), { forfeit: dice(20) === 0 }))).toBe(false);
  mayLeave();
}

/** The points are those of the boards, the ranks follow them, and the prizes are all given out. */
function checkEnd(cup) {
  const placings = cup.standings();
  const history = historyOf(
    placings.map(({ playerId }) => playerId),
    allRounds(cup),
  );
  expect(placings.map(({ points }) => points)).toEqual(
    placings.map(({ playerId }) => history[playerId].points),
  );
  if (cup.state.rules.format !== 'knockout') {
    const keys = placings.map(({ points, tieBreaks }) => [
      points,
      ...cup.state.rules.tieBreaks.map((name) => tieBreaks[name]),
    ]);
    expect(placings.map(({ rank }) => rank)).toEqual(
      keys.map((key) => 1 + keys.filter((other) => isBetter(key, other)).length),
    );
  }
  const [{ data }] = cup.decide(finish);
  const eligible = cup.state.entries.filter(({ left }) => left !== 'banned').length;
  expect(data.prizes.reduce((sum, { cents }) => sum + cents, 0)).toBe(
    [0, 1_000, 1_001][Math.min(eligible, 2)],
  );
}

const PRIZES = { prizes: ['10.00', '0.01'] };

/** Gives `judge` each round's boards, or null if none was found, with all that they were made from. */
async function playSwiss(size, rounds, dice, judge) {
  const cup = new Cup({ format: 'swiss', rounds, ...PRIZES }, size);
  for (let round = 1; round <= rounds; round++) {
    if (round > 1 && dice(8) === 0 && size !== 10 && size !== 200)
      cup.enter(`p${++size}`, { rating: dice(4_000) });
    if (round > 1 && dice(4) === 0)
      cup.enter(`p${1 + dice(size)}`, { byes: [round + dice(rounds - round + 1)] });
    const history = historyOf(
      cup.state.entries.map(({ id }) => id),
      allRounds(cup),
    );
    const active = activeIn(cup).sort((a, b) => b.points - a.points || a.seed - b.seed);
    const presentIn = (when) =>
      active.filter(({ byes }) => !byes.includes(when)).map(({ playerId }) => playerId);
    const present = presentIn(round);
    const later = Array.from({ length: rounds - round }, (_, index) => presentIn(round + 1 + index));

    const verdict = await cup.pair();
    const boards = isRefusal(verdict) ? null : cup.round().pairings.map(({ playerIds }) => playerIds);
    if (active.length >= 2) judge({ boards, history, present, later });
    if (!boards) {
      expect(verdict.refused).toBe('no_pairing');
      break;
    }
    expect(boards.flat().filter(Boolean).sort()).toEqual(present.toSorted());
    expect(
      boards.filter(([one, other]) => (other ? history[one].met.includes(other) : history[one].byes > 0)),
    ).toEqual([]);
    expect(cup.round().halfPointByes).toHaveLength(active.length - present.length);
    playRound(cup, dice);
  }
  checkEnd(cup);
}

test('with up to ten players, no pairing is better than the one that is made', async () => {
  await forAll({ sizes: [2, 3, 5, 9, 10], max: 10, drawn: 40 }, (size, dice) =>
    playSwiss(size, 1 + dice(size), dice, ({ boards, history, present, later }) => {
      const all = [...everyPairing(present, history)];
      if (!boards) return expect(all).toEqual([]);
      let reach = later.length;
      while (!staysPairable(boards, history, later.slice(0, reach))) reach--;
      if (reach < later.length)
        expect(staysPairable([], history, [present, ...later.slice(0, reach + 1)])).toBe(false);
      const own = faultsOf(boards, history, present, { choosesSides: false });
      const better = all.filter(
        (other) =>
          isBetter(faultsOf(other, history, present, { choosesSides: true }), own) &&
          staysPairable(other, history, later.slice(0, reach)),
      );
      expect(better).toEqual([]);
    }),
  );
});

test('with a few more, where the matching decides alone, none is better either', async () => {
  await forAll({ sizes: [], max: 2, drawn: 1 }, (_, dice) =>
    playSwiss(12, 9, dice, ({ boards, history, present, later }) => {
      if (new Set([present, ...later].flat()).size <= 10 || present.length > 12) return;
      const own = boards && faultsOf(boards, history, present, { choosesSides: false });
      const better = [...everyPairing(present, history)].filter(
        (other) => !own || isBetter(faultsOf(other, history, present, { choosesSides: true }), own),
      );
      expect(better).toEqual([]);
    }),
  );
});

test('a large Swiss keeps the rule of sides and the lowest bye, and no exchange of opponents does better', async () => {
  await forAll({ sizes: [181], max: 80, drawn: 4 }, (drawn, dice) =>
    playSwiss(drawn + 19, drawn > 80 ? 3 : 7, dice, ({ boards, history, present }) => {
      const [breaches] = faultsOf(boards, history, [], { choosesSides: false });
      const bye = boards.find(([, other]) => other === null)?.[0];
      expect(breaches).toBe(0);
      expect(bye).toBe(present.length % 2 ? present.findLast((id) => history[id].byes === 0) : undefined);
      const games = boards.filter(([, other]) => other !== null);
      const faults = (some) => faultsOf(some, history, [], { choosesSides: true }).slice(0, 4);
      const floats = games.filter(([one, other]) => history[one].points !== history[other].points);
      const better = floats.flatMap((float) =>
        games
          .filter((game) => game !== float)
          .flatMap((game) =>
            [...everyPairing([...float, ...game], history)].filter((two) =>
              isBetter(faults(two), faults([float, game])),
            ),
          ),
      );
      expect(better).toEqual([]);
    }),
  );
});

test('five players over five rounds get one bye each, whatever the results', async () => {
  await forAll({ sizes: [], max: 2, drawn: 100 }, async (_, dice) => {
    const cup = new Cup({ format: 'swiss', rounds: 5 }, 5);
    for (let round = 1; round <= 5; round++) await cup.play([dice(3), dice(3)]);
    const history = Object.values(historyOf(['p1', 'p2', 'p3', 'p4', 'p5'], allRounds(cup)));
    expect(history.map(({ byes, met }) => [byes, new Set(met).size])).toEqual(Array(5).fill([1, 4]));
  });
});

test('in a round robin everybody meets everybody, once in each cycle and on each side', async () => {
  await forAll({ sizes: [2, 3, ...(RUNS > 1 ? [199, 200] : [])], max: 24, drawn: 8 }, async (size, dice) => {
    const cycles = 1 + dice(2);
    const cup = new Cup({ format: 'round-robin', cycles, ...PRIZES }, size);
    while (!isRefusal(await cup.pair())) playRound(cup, dice);
    const rounds = allRounds(cup).map(({ pairings }) => pairings.map(({ playerIds }) => playerIds));
    const games = rounds.flat().filter(([, other]) => other !== null);
    expect(rounds).toHaveLength(cycles * (size - 1 + (size % 2)));
    expect(rounds.filter((boards) => new Set(boards.flat()).size !== 2 * boards.length)).toEqual([]);
    expect(games).toHaveLength((cycles * size * (size - 1)) / 2);
    expect(new Set(games.map((game) => (cycles === 2 ? game : game.toSorted()).join())).size).toBe(
      games.length,
    );
    checkEnd(cup);
  });
});

test('a knock-out gives its byes to the top seeds, sends each winner on, and ends with one champion', async () => {
  await forAll({ sizes: [2, 3, 200], max: 70, drawn: 20 }, async (size, dice) => {
    const [bestOf, thirdPlace] = [1 + 2 * dice(3), dice(2) === 0];
    const cup = new Cup({ format: 'knockout', bestOf, thirdPlace, ...PRIZES }, size);
    while (!isRefusal(await cup.pair())) playRound(cup, dice);
    const rounds = allRounds(cup).map(({ pairings }) => pairings);
    const byes = rounds[0]
      .filter(({ playerIds }) => !playerIds[1])
      .map(({ playerIds }) => seedOf(playerIds[0]));
    expect(2 ** rounds.length).toBeLessThan(2 * size);
    expect(byes.sort((a, b) => a - b)).toEqual(
      Array.from({ length: 2 ** rounds.length - size }, (_, index) => index + 1),
    );

    for (const [index, pairings] of rounds.entries()) {
      for (const { board, playerIds, games, result, forfeit } of pairings.filter(
        ({ playerIds }) => playerIds[1],
      )) {
        const [wins, losses] = [1, 2].map((side) => games.filter((game) => game.result === side).length);
        const bySeed = seedOf(playerIds[0]) < seedOf(playerIds[1]) ? 1 : 2;
        expect(games.length).toBeLessThanOrEqual(bestOf + MAX_REPLAYS);
        if (!forfeit) expect(result).toBe(wins === losses ? bySeed : wins > losses ? 1 : 2);
        const next = rounds[index + 1]?.[Math.ceil(board / 2) - 1];
        if (next && result) expect(next.playerIds[(board - 1) % 2]).toBe(playerIds[result - 1]);
      }
    }
    const places = thirdPlace || size < 4 ? [1, 2, 3, 4] : [1, 2, 3, 3];
    expect(
      cup
        .standings()
        .slice(0, 4)
        .map(({ rank }) => rank),
    ).toEqual(places.slice(0, size));
    checkEnd(cup);
  });
});

const seedOf = (playerId) => Number(playerId.slice(1));
