import { crudArena, duelogArena } from '../rig/arenas.js';
import { againstCrud, cpuFigure, profileOf, warmedUp } from '../rig/fights.js';
import { figure, figureOfParts, interleave, sum } from '../rig/statistics.js';

export const rows = ['single'];

export async function measure(rig) {
  const { clients, rounds, runSeconds } = rig.size;
  const [crudSystem, duelogSystem] = await Promise.all([crudArena(rig), duelogArena(rig)]);
  const crud = await warmedUp(rig, crudSystem, clients);
  const duelog = await warmedUp(rig, duelogSystem, clients);

  // An idle Duelog polls its logs, and that would take CPU from the baseline.
  const { whilePaused } = duelogSystem.processes.duelog;
  const runs = await interleave(rounds, {
    crud: () => whilePaused(() => crud.run(runSeconds)),
    duelog: () => duelog.run(runSeconds),
  });

  return {
    single: [
      againstCrud(`Settled battles, ${clients} clients, one process`, runs.duelog, runs.crud, 1),
      cpuFigure('CRUD', runs.crud),
      cpuFigure('one process', runs.duelog),
      figureOfParts('Profile of CRUD', '%', await profileOf(rig, 'crud', crud)),
      figureOfParts('Profile of the one process', '%', await profileOf(rig, 'single', duelog)),
      figure('Disk for each battle, with indexes', 'bytes', [await bytesPerMatch(duelogSystem)], {
        baseline: { name: 'CRUD', values: [await bytesPerMatch(crudSystem)] },
      }),
    ],
  };
}

async function bytesPerMatch({ databases, played }) {
  // Until a checkpoint, the files do not show what was written.
  await databases[0].getClient().db('admin').command({ fsync: 1 });
  const stats = await Promise.all(databases.map(({ db }) => db.command({ dbStats: 1, freeStorage: 1 })));
  return sum(stats.map(({ totalSize, totalFreeStorageSize }) => totalSize - totalFreeStorageSize)) / played();
}
