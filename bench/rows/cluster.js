import { crudArena, duelogArena } from '../rig/arenas.js';
import { HOPS, openBarePath, WRITES } from '../rig/bare-path.js';
import { cpuFigure, profileOf, rateAgainst, warmedUp } from '../rig/fights.js';
import { warmUp } from '../rig/load.js';
import { figure, figureOfParts, medianTimeMs } from '../rig/statistics.js';
import { inTurns } from '../rig/turns.js';

/** The contenders that each row compares. */
const NEEDS = {
  cluster: ['crud', 'cluster'],
  scaling: ['cluster', 'alone'],
  latency: ['alone', 'bare'],
};

export const rows = Object.keys(NEEDS);

export async function measure(rig, wanted) {
  const { clients, rounds, warmUpSeconds, samples } = rig.size;
  const needed = new Set(wanted.flatMap((row) => NEEDS[row]));
  const kafka = await rig.kafka();
  const [crud, cluster, bare] = await Promise.all([
    needed.has('crud') && crudArena(rig),
    duelogArena(rig, { kafka }),
    needed.has('bare') && openBarePath(rig, kafka),
  ]);

  const contenders = {};
  for (const [name, arena] of Object.entries({ crud, cluster, alone: cluster })) {
    if (!needed.has(name)) continue;
    contenders[name] = await warmedUp(rig, arena, name === 'alone' ? 1 : clients);
  }
  if (bare) {
    await warmUp(warmUpSeconds, bare.walk);
    contenders.bare = { run: () => medianTimeMs(samples, bare.walk).finally(bare.check) };
  }
  const runs = await inTurns(rounds, contenders);

  const report = {
    cluster: async () => [
      rateAgainst(`Settled battles, ${clients} clients, on Kafka`, runs.cluster, 'CRUD', runs.crud, 0.5),
      cpuFigure('match, on Kafka', runs.cluster),
      figureOfParts(
        `Profile of the services, ${clients} clients`,
        '%',
        await profileOf(rig, 'cluster', contenders.cluster),
      ),
    ],
    scaling: () => [
      rateAgainst(
        `Settled battles on Kafka, ${clients} clients against one`,
        runs.cluster,
        'one client',
        runs.alone,
        5,
      ),
    ],
    latency: async () => [
      figure(
        'Median time to settle, one client, on Kafka',
        'ms',
        runs.alone.map(({ medianMs }) => medianMs),
        {
          baseline: { name: `${WRITES} bare writes and ${HOPS} hops`, values: runs.bare },
          atMost: 2,
        },
      ),
      cpuFigure('match, one client, on Kafka', runs.alone),
      figureOfParts(
        'Profile of the services, one client',
        '%',
        await profileOf(rig, 'alone', contenders.alone),
      ),
    ],
  };
  const figures = {};
  for (const row of wanted) figures[row] = await report[row]();
  return figures;
}
