import { crudArena, duelogArena } from '../rig/arenas.js';
import { HOPS, openBarePath, WRITES } from '../rig/bare-path.js';
import { warmUp } from '../rig/load.js';
import { profile } from '../rig/profiles.js';
import { figure, figureOfParts, interleave, medianTimeMs, sum } from '../rig/statistics.js';

/** The contenders that each row compares. */
const NEEDS = {
  single: ['crud', 'single'],
  cluster: ['crud', 'cluster'],
  scaling: ['cluster', 'alone'],
  latency: ['alone', 'bare'],
};

export const rows = Object.keys(NEEDS);

export async function measure(rig, wanted) {
  const { clients, rounds, runSeconds, warmUpSeconds, samples } = rig.size;
  const needed = new Set(wanted.flatMap((row) => NEEDS[row]));
  const kafka = (needed.has('cluster') || needed.has('alone')) && (await rig.kafka());
  const [crud, single, cluster, bare] = await Promise.all([
    needed.has('crud') && crudArena(rig),
    needed.has('single') && duelogArena(rig),
    kafka && duelogArena(rig, kafka),
    needed.has('bare') && openBarePath(rig, kafka),
  ]);

  const fights = Object.entries({ crud, single, cluster, alone: cluster })
    .filter(([name]) => needed.has(name))
    .map(([name, arena]) => ({ name, arena, run: arena.battlesBy(name === 'alone' ? 1 : clients) }));
  const contenders = {};
  for (const { name, run } of fights) {
    await warmUp(warmUpSeconds, (seconds) => run(seconds, { checked: false }));
    contenders[name] = () => run(runSeconds);
  }
  if (bare) {
    await warmUp(warmUpSeconds, bare.walk);
    contenders.bare = () => medianTimeMs(samples, bare.walk).finally(bare.check);
  }
  const runs = await interleave(rounds, contenders);
  const shares = {};
  for (const { name, arena, run } of fights) {
    shares[name] = await profile(rig, name, arena.processes, () => run(runSeconds, { checked: false }));
  }

  const rates = (name) => runs[name].map(({ perSecond }) => perSecond);
  const againstCrud = (measure, name, atLeast) =>
    figure(measure, 'a second', rates(name), { baseline: { name: 'CRUD', values: rates('crud') }, atLeast });
  const report = {
    single: async () => [
      againstCrud(`Settled battles, ${clients} clients, one process`, 'single', 1),
      cpuFigure('CRUD', runs.crud),
      cpuFigure('one process', runs.single),
      figureOfParts('Profile of CRUD', '%', shares.crud),
      figureOfParts('Profile of the one process', '%', shares.single),
      await storageFigure(single, crud),
    ],
    cluster: () => [
      againstCrud(`Settled battles, ${clients} clients, five processes and Kafka`, 'cluster', 0.5),
      cpuFigure('five processes and Kafka', runs.cluster),
    ],
    scaling: () => [
      figure(`Settled battles on Kafka, ${clients} clients against one`, 'a second', rates('cluster'), {
        baseline: { name: 'one client', values: rates('alone') },
        atLeast: 5,
      }),
    ],
    latency: () => [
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
      figureOfParts('Profile of the five services, one client', '%', shares.alone),
    ],
  };
  return Object.fromEntries(await Promise.all(wanted.map(async (row) => [row, await report[row]()])));
}

function cpuFigure(name, runs) {
  const matches = sum(runs.map(({ acknowledged }) => acknowledged));
  const parts = Object.keys(runs[0].cpuMs).map((part) => [
    part,
    sum(runs.map(({ cpuMs }) => cpuMs[part])) / matches,
  ]);
  const totals = runs.map(({ cpuMs, acknowledged }) => sum(Object.values(cpuMs)) / acknowledged);
  return figure(`CPU for each match, ${name}`, 'ms', totals, { parts: Object.fromEntries(parts) });
}

async function storageFigure(duelog, crud) {
  async function bytesPerMatch({ databases, played }) {
    // Until a checkpoint, the files do not show what was written.
    await databases[0].getClient().db('admin').command({ fsync: 1 });
    const stats = await Promise.all(databases.map(({ db }) => db.command({ dbStats: 1, freeStorage: 1 })));
    return [
      sum(stats.map(({ totalSize, totalFreeStorageSize }) => totalSize - totalFreeStorageSize)) / played(),
    ];
  }
  return figure('Disk for each battle, with indexes', 'bytes', await bytesPerMatch(duelog), {
    baseline: { name: 'CRUD', values: await bytesPerMatch(crud) },
  });
}
