import assert from 'node:assert/strict';
import { startDuelog } from '../rig/duelog.js';
import { enrol, logIn } from '../rig/players.js';
import { count, figure, interleave, medianTimeMs } from '../rig/statistics.js';
import { seedRematches } from '../seeds/rematches.js';

/** One page of history. A new player fights no more than this, and so stays new. */
const BATTLES_PER_ROUND = 20;

export const rows = ['veteran'];

export async function measure(rig) {
  const { veteranMatches, rounds, samples } = rig.size;
  const first = await startDuelog(rig);
  const [veteran, rival] = await enrol(first.api, 2, 'veteran');
  await fight(first.api, [veteran, rival]);
  await first.stop();
  await seedRematches(await rig.database(first.namespace, 'matchmaking'), veteranMatches - 1);

  const { api, caughtUp } = await startDuelog(rig, first);
  await caughtUp();
  veteran.token = (await logIn(api, veteran.nickname)).accessToken;
  veteran.matches = veteranMatches;
  const newcomers = await enrol(api, (rounds + 1) * 2);

  async function visit(pair) {
    const [player] = pair;
    const battleMs = await medianTimeMs(BATTLES_PER_ROUND, () => fight(api, pair));
    const historyMs = await medianTimeMs(samples, async () => {
      const { items } = await api.get(`/players/${player.id}/matches?limit=${BATTLES_PER_ROUND}`);
      assert.deepEqual([items.length, items[0].matchId], [BATTLES_PER_ROUND, player.lastMatchId]);
    });
    const [{ wins, losses }] = (await api.get(`/players/${player.id}/standings`)).items;
    assert.equal(wins + losses, player.matches);
    return { battleMs, historyMs };
  }
  const contenders = {
    veteran: () => visit([veteran, rival]),
    newcomer: () => visit(newcomers.splice(0, 2)),
  };
  await interleave(1, contenders);
  const visits = await interleave(rounds, contenders);

  const compare = (name, field) =>
    figure(
      `${name} of a player with ${count(veteranMatches)} matches`,
      'ms',
      visits.veteran.map((one) => one[field]),
      {
        baseline: { name: 'a new player', values: visits.newcomer.map((one) => one[field]) },
        atMost: 1.5,
      },
    );
  return { veteran: [compare('A battle', 'battleMs'), compare('The first history page', 'historyMs')] };
}

async function fight(api, [player, opponent]) {
  const { id } = await api.post('/matches', { game: 'stefamon', opponent: opponent.id }, player.token);
  player.lastMatchId = id;
  player.matches = (player.matches ?? 0) + 1;
}
