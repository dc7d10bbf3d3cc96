import { setTimeout as delay } from 'node:timers/promises';
import { BACKENDS, SERVICES } from '@duelog/contracts';
import type { Random } from '@duelog/game-kit';
import { waitUntil } from '../support/index.js';
import { battle } from '../support/workload/match.steps.js';
import type { Table } from '../support/workload/table.js';
import type { Rig } from './rig.js';

const REBUILD_TIMEOUT_MS = 120_000;
const MAX_DOWN_MS = 1_000;
/** Past the leases (3 s), the election timeout (2 s) and the gateway's deadline for a call (4 s). */
const MAX_PAUSE_MS = 4_500;

export interface Fault {
  /** Faults of one kind share a line of the report. */
  kind: string;
  target: string;
  /** Does the harm, and gives the way to undo it. */
  strike(rig: Rig, random: Random, operator: Table): Promise<() => Promise<unknown> | unknown>;
}

const replicasOf = ({ replicas }: Rig, services: readonly string[]) =>
  services.flatMap((service) =>
    Array.from({ length: replicas }, (_, replica) => [service, replica] as const),
  );

const whileDown = (random: Random) => delay(random.int(0, MAX_DOWN_MS));
const whilePaused = (random: Random) => delay(random.int(200, MAX_PAUSE_MS));

async function killAll(rig: Rig, services: readonly string[]) {
  await Promise.all(replicasOf(rig, services).map((each) => rig.duelog.kill(...each)));
  return () => Promise.all(replicasOf(rig, services).map((each) => rig.duelog.start(...each)));
}

export const killService = (service: string): Fault => ({
  kind: 'kill a service',
  target: service,
  async strike({ duelog, replicas }, random) {
    const replica = random.int(0, replicas - 1);
    await duelog.kill(service, replica);
    await whileDown(random);
    return () => duelog.start(service, replica);
  },
});

export const pauseService = (service: string): Fault => ({
  kind: 'pause a service',
  target: service,
  async strike({ duelog, replicas }, random) {
    const replica = random.int(0, replicas - 1);
    duelog.pause(service, replica);
    await whilePaused(random);
    return () => duelog.resume(service, replica);
  },
});

const SERVERS = {
  Kafka: async ({ kafka }: Rig) => kafka,
  "MongoDB's primary": ({ mongodb }: Rig) => mongodb.primary(),
};

const serverFaults = Object.entries(SERVERS).flatMap(([target, find]): Fault[] => [
  {
    kind: `kill ${target}`,
    target,
    async strike(rig, random, operator) {
      const server = await find(rig);
      await server.kill();
      // Another member must take over, and play go on, while this one is still away.
      await (server !== rig.kafka && rig.members > 1 ? battle(operator) : whileDown(random));
      return () => server.start();
    },
  },
  {
    kind: `pause ${target}`,
    target,
    async strike(rig, random) {
      const server = await find(rig);
      server.pause();
      await whilePaused(random);
      return () => server.resume();
    },
  },
]);

const emptyKafka: Fault = {
  kind: 'empty Kafka',
  target: 'Kafka',
  async strike({ kafka }) {
    await kafka.empty();
    return () => undefined;
  },
};

/** Kills every replica once the rebuild has taken its new generation. */
export const killRebuild = (service: string): Fault => ({
  kind: 'kill a rebuild',
  target: service,
  async strike(rig, _random, operator) {
    const { caller, keys } = operator;
    const { id } = (await caller.ask(keys.adminKey, 'POST /admin/rebuilds', { service })).body;
    await waitUntil(`rebuild ${id} to begin`, REBUILD_TIMEOUT_MS, async () => {
      const { generation, reserved = 0 } = await rig.database(service).collection('checkpoints').findOne();
      return Math.max(generation, reserved) >= Number(id.split('-').at(-1));
    });
    const restart = await killAll(rig, [service]);
    operator.lastingChecks.push(async () => {
      await caller.until(
        `rebuild ${id}`,
        async () => (await caller.read(keys.adminKey, `/admin/rebuilds/${id}`)).status === 'done',
      );
    });
    return restart;
  },
});

const killEverything: Fault = {
  kind: 'kill everything',
  target: 'all',
  async strike(rig) {
    const [restart] = await Promise.all([killAll(rig, SERVICES), rig.kafka.kill(), rig.mongodb.kill()]);
    return () => Promise.all([rig.mongodb.start(), rig.kafka.start(), restart()]);
  },
};

const pauseEverything: Fault = {
  kind: 'pause everything',
  target: 'all',
  async strike(rig, random) {
    const onAll = (act: 'pause' | 'resume') => {
      for (const server of [rig.kafka, ...rig.mongodb.members]) server[act]();
      for (const each of replicasOf(rig, SERVICES)) rig.duelog[act](...each);
    };
    onAll('pause');
    await whilePaused(random);
    return () => onAll('resume');
  },
};

/** Each kind of fault on each of its targets, and then all at once. */
export const EVERY_FAULT = [
  ...SERVICES.map(killService),
  ...SERVICES.map(pauseService),
  ...serverFaults,
  emptyKafka,
  killRebuild('ranking'),
  pauseEverything,
  killEverything,
];

/** Every fault once, and then a draw in which the faults of one service, being quick, come most often. */
export function drawSchedule(count: number, random: Random): Fault[] {
  const ofServices = SERVICES.flatMap((service) => [killService(service), pauseService(service)]);
  const urn = [
    ...EVERY_FAULT,
    ...BACKENDS.filter((service) => service !== 'ranking').map(killRebuild),
    ...Array(4).fill(ofServices).flat(),
  ];
  return Array.from({ length: count }, (_, index) => EVERY_FAULT[index] ?? random.pick(urn));
}
