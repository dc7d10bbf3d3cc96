import assert from 'node:assert/strict';
import { after, pairRound, pairSwiss, tournamentStream } from '../rig/product.js';
import { count, figure, interleave, sum, timeMs } from '../rig/statistics.js';

const ROUNDS = 9;
const DRAW_CHANCE = 0.25;

export const rows = ['swiss'];

export async function measure(rig) {
  const { entrants, rounds } = rig.size;
  const contenders = { few: () => playSwiss(entrants.few), many: () => playSwiss(entrants.many) };
  await contenders.few();
  const { few, many } = await interleave(rounds, contenders);
  const growthOf = (what, timeOf) =>
    figure(`Pairing a Swiss of ${count(entrants.many)}: ${what}`, 'ms', many.map(timeOf), {
      baseline: { name: `${count(entrants.few)} players`, values: few.map(timeOf) },
      atMost: 30,
    });
  return {
    swiss: [
      growthOf(`all ${ROUNDS} rounds`, sum),
      growthOf('its slowest round', (timesMs) => Math.max(...timesMs)),
    ],
  };
}

/** The time that each round took, from the tournament's state to its event. The higher rated player mostly wins. */
async function playSwiss(size) {
  const created = {
    type: 'TournamentCreated',
    data: { rules: { format: 'swiss', play: 'recorded', rounds: ROUNDS } },
  };
  const ratings = Array.from({ length: size }, () => 1_200 + 800 * Math.random());
  const entries = ratings.map((rating, id) => ({
    type: 'PlayerEntered',
    data: { playerId: `${id}`, rating, byes: [] },
  }));
  let tournament = after(tournamentStream.evolve(null, created, {}), entries);
  const [met, timesMs] = [new Set(), []];
  for (let round = 1; round <= ROUNDS; round++) {
    let events;
    timesMs.push(await timeMs(async () => (events = await pairRound(tournament, { round }, pairSwiss))));
    const results = events.at(-1).data.pairings.map(([one, other], index) => {
      met.add([one, other].sort().join());
      const wins = Math.random() < 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400));
      const result = Math.random() < DRAW_CHANCE ? 0 : wins ? 1 : 2;
      return { type: 'ResultEntered', data: { round, board: index + 1, leg: 1, result } };
    });
    tournament = after(tournament, [...events, ...results]);
  }
  assert.equal(met.size, (ROUNDS * size) / 2, 'Somebody was left out, or two met twice.');
  return timesMs;
}
