import { crudArena, duelogArena } from '../rig/arenas.js';
import { HOPS, openBarePath, WRITES } from '../rig/bare-path.js';
import { againstCrud, cpuFigure, profileOf, ratesOf, warmedUp } from '../rig/fights.js';
import { warmUp } from '../rig/load.js';
import { figure, figureOfParts, interleave, medianTimeMs } from '../rig/statistics.js';

/** The contenders that each row compares. */
const NEEDS = {
  cluster: ['crud', 'cluster'],
  scaling: ['cluster', 'alone'],
  latency: ['alone', 'bare'],
};

export const rows = Object.keys(NEEDS);

export async function measure(rig, wanted) {
  const { clients, rounds, runSeconds, warmUpSeconds, samples } = rig.size;
  const needed = new Set(wanted.flatMap((row) => NEEDS[row]));
  const kafka = await rig.kafka();
  const [crud, cluster, bare] = await Promise.all([
    needed.has('crud') && crudArena(rig),
    duelogArena(rig, kafka),
    needed.has('bare') && openBarePath(rig, kafka),
  ]);

  const fights = {};
  const contenders = {};
  for (const [name, arena] of Object.entries({ crud, cluster, alone: cluster })) {
    if (!needed.has(name)) continue;
    fights[name] = await warmedUp(rig, arena, name === 'alone' ? 1 : clients);
    contenders[name] = () => fights[name].run(runSeconds);
  }
  if (bare) {
    await warmUp(warmUpSeconds, bare.walk);
    contenders.bare = () => medianTimeMs(samples, bare.walk).finally(bare.check);
  }
  const runs = await interleave(rounds, contenders);

  const report = {
    cluster: async () => [
      againstCrud(
        `Settled battles, ${clients} clients, separate processes and Kafka`,
        runs.cluster,
        runs.crud,
        0.5,
      ),
      cpuFigure('separate processes and Kafka', runs.cluster),
      figureOfParts(
        `Profile of the services, ${clients} clients`,
        '%',
        await profileOf(rig, 'cluster', fights.cluster),
      ),
    ],
    scaling: () => [
      figure(`Settled battles on Kafka, ${clients} clients against one`, 'a second', ratesOf(runs.cluster), {
        baseline: { name: 'one client', values: ratesOf(runs.alone) },
        atLeast: 5,
      }),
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
      cpuFigure('one client, on Kafka', runs.alone),
      figureOfParts('Profile of the services, one client', '%', await profileOf(rig, 'alone', fights.alone)),
    ],
  };
  const figures = {};
  for (const row of wanted) figures[row] = await report[row]();
  return figures;
}
