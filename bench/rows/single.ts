import { type Arena, crudArena, duelogArena } from '../rig/arenas.js';
import { cpuFigure, profileOf, rateAgainst, warmedUp } from '../rig/fights.js';
import type { Rig } from '../rig/rig.js';
import { release } from '../rig/rivals.js';
import { figure, figureOfParts, sum } from '../rig/statistics.js';
import { inTurns } from '../rig/turns.js';

export const rows = ['single', 'lone'];

export async function measure(rig: Rig, wanted: string[]) {
  const duelog = await duelogArena(rig);
  return {
    ...(wanted.includes('single') && { single: await rig.scope(() => againstCrud(rig, duelog)) }),
    ...(wanted.includes('lone') && { lone: await rig.scope(() => againstRelease(rig, duelog)) }),
  };
}

async function againstCrud(rig: Rig, arena: Arena) {
  const { clients, rounds } = rig.size;
  const crud = await warmedUp(rig, await crudArena(rig), clients);
  const duelog = await warmedUp(rig, arena, clients);
  const runs = await inTurns(rounds, { crud, duelog });
  return [
    rateAgainst(`Settled battles, ${clients} clients, one process`, runs.duelog, 'CRUD', runs.crud, 1.5),
    cpuFigure('match, CRUD', runs.crud),
    cpuFigure('match, one process', runs.duelog),
    figureOfParts('Profile of CRUD', '%', await profileOf(rig, 'crud', crud)),
    figureOfParts('Profile of the one process', '%', await profileOf(rig, 'single', duelog)),
    figure('Disk for each battle, with indexes', 'bytes', [await bytesPerMatch(arena)], {
      baseline: { name: 'CRUD', values: [await bytesPerMatch(crud.system)] },
    }),
  ];
}

async function againstRelease(rig: Rig, arena: Arena) {
  const old = await duelogArena(rig, { root: await release() });
  const seconds = rig.size.warmUpSeconds / 2;
  // Code that runs once for each battle takes thousands of them to be compiled.
  for (const system of [old, arena]) await warmedUp(rig, system, rig.size.clients, seconds);
  const contenders = {
    old: await warmedUp(rig, old, 1, seconds),
    duelog: await warmedUp(rig, arena, 1, seconds),
  };
  const runs = await inTurns(rig.size.rounds, contenders);
  return [
    rateAgainst('Settled battles, one client, one process', runs.duelog, 'the release', runs.old, 2.5),
    cpuFigure('match, one client, one process', runs.duelog),
    figureOfParts(
      'Profile of the one process, one client',
      '%',
      await profileOf(rig, 'lone', contenders.duelog),
    ),
  ];
}

async function bytesPerMatch({ databases, played }: Arena) {
  // Until a checkpoint, the files do not show what was written.
  await databases[0]!.getClient().db('admin').command({ fsync: 1 });
  const stats = await Promise.all(databases.map(({ db }) => db!.command({ dbStats: 1, freeStorage: 1 })));
  return sum(stats.map(({ totalSize, totalFreeStorageSize }) => totalSize - totalFreeStorageSize)) / played();
}
