import { BACKENDS, SERVICES } from '@duelog/contracts';
import type { Random } from '@duelog/game-kit';
import { emptyKafka, killRebuild, restoreBackup } from './data.faults.js';
import { failoverAtBatch, failoverAtCommit } from './failover.faults.js';
import type { Fault } from './fault.js';
import { partitionKafka, partitionMember, partitionPrimary } from './partition.faults.js';
import {
  killEverything,
  killKafka,
  killOneReplicaOfEach,
  killPrimary,
  killService,
  loseOneReplicaOfEach,
  pauseEverything,
  pauseKafka,
  pausePrimary,
  pauseService,
} from './process.faults.js';
import type { LayoutName } from './rig.js';

/** How many of a kind a run has, beside the others, and the faults that take turns. */
type Mix = [weight: number, ...faults: Fault[]][];

/** Ranking's batches come most often, since each begins from the rows that the last one wrote. */
const FAILOVERS = ['accounts', 'battles', 'matchmaking'].flatMap((service) => [
  failoverAtBatch('ranking'),
  failoverAtCommit(service),
]);
FAILOVERS.push(failoverAtBatch('battles'));

const REBUILDS = ['ranking', ...BACKENDS.filter((service) => service !== 'ranking')].map(killRebuild);

/** The weights are the faults of a default run. Quick faults, and small layouts, come most often. */
export const MIXES: Record<LayoutName, Mix> = {
  'one-process': [
    [20, killService('all')],
    [70, pauseService('all')],
    [6, killPrimary],
    [45, pausePrimary],
    [70, partitionMember],
    [8, ...REBUILDS],
    [26, pauseEverything],
    [3, killEverything],
    [2, restoreBackup],
  ],
  'three-members': [
    [100, ...FAILOVERS],
    [2, killService('all')],
    [2, killPrimary],
    [6, pausePrimary],
    [16, partitionMember],
    [10, partitionPrimary],
    [1, ...REBUILDS],
    [2, pauseEverything],
    [1, killEverything],
  ],
  single: [
    [10, ...SERVICES.map(killService)],
    [35, ...SERVICES.map(pauseService)],
    [2, killKafka],
    [7, pauseKafka],
    [18, partitionKafka],
    [1, emptyKafka],
    [1, killPrimary],
    [3, pausePrimary],
    [4, partitionMember],
    [4, ...REBUILDS],
    [2, pauseEverything],
    [1, killEverything],
    [2, restoreBackup],
  ],
  replicated: [
    [4, ...FAILOVERS],
    [2, ...SERVICES.map(killService)],
    [2, ...SERVICES.map(pauseService)],
    ...[
      ...[killOneReplicaOfEach, killKafka, pauseKafka, partitionKafka, emptyKafka, pausePrimary],
      ...[partitionMember, partitionPrimary, REBUILDS[0], pauseEverything, killEverything, restoreBackup],
    ].map((fault): Mix[number] => [1, fault]),
  ],
};

/** How many of a default run's faults are a layout's. */
export const shareOf = (layout: LayoutName) => MIXES[layout].reduce((sum, [weight]) => sum + weight, 0);

/** Deals from shuffled decks, so that each kind's number does not depend on the seed. */
export function drawSchedule(layout: LayoutName, count: number, random: Random): Fault[] {
  const deck = MIXES[layout].flatMap(([weight, ...faults]) => {
    const first = random.int(0, faults.length - 1);
    return Array.from({ length: weight }, (_, index) => faults[(first + index) % faults.length]);
  });
  const schedule: Fault[] = [];
  while (schedule.length < count) schedule.push(...random.sample(deck, count - schedule.length));
  return schedule;
}

/** For `npm run test:all`: every kind, on one stack. It begins as `replicated`, and sheds half of its processes early. */
export const SHORT_SCHEDULE = [
  pauseService('battles'),
  failoverAtBatch('ranking'),
  loseOneReplicaOfEach,
  partitionPrimary,
  partitionMember,
  pausePrimary,
  killPrimary,
  ...SERVICES.map((service) => (service === 'ranking' ? killRebuild(service) : killService(service))),
  pauseKafka,
  partitionKafka,
  killKafka,
  emptyKafka,
  pauseEverything,
  killEverything,
  restoreBackup,
];
