// Kills (SIGKILL) and pauses (SIGSTOP), at any moment.
import { oneBattle, refereedMatch } from '../support/workload/match.steps.js';
import { type Fault, whileDown, whileStalled } from './fault.js';
import type { Rig } from './rig.js';

const replicasOf = ({ replicas }: Rig, processes: readonly string[]) =>
  processes.flatMap((name) => Array.from({ length: replicas }, (_, replica) => [name, replica] as const));

/** Kills every replica of these. Gives the way to start them again. */
export async function killAll(rig: Rig, processes: readonly string[]) {
  await Promise.all(replicasOf(rig, processes).map((each) => rig.duelog.kill(...each)));
  return () => Promise.all(replicasOf(rig, processes).map((each) => rig.duelog.start(...each)));
}

export const KILL_A_SERVICE = 'kill a service';

export const killService = (service: string): Fault => ({
  kind: KILL_A_SERVICE,
  target: service,
  async strike({ rig: { duelog, replicas }, random }) {
    const replica = random.int(0, replicas - 1);
    await duelog.kill(service, replica);
    await whileDown(random);
    return () => duelog.start(service, replica);
  },
});

export const pauseService = (service: string): Fault => ({
  kind: 'pause a service',
  target: service,
  async strike({ rig: { duelog, replicas }, random }) {
    const replica = random.int(0, replicas - 1);
    duelog.pause(service, replica);
    await whileStalled(random);
    return () => duelog.resume(service, replica);
  },
});

export const killOneReplicaOfEach: Fault = {
  kind: 'kill a replica of each service',
  target: 'all',
  async strike({ rig: { duelog, processes }, probe }) {
    await Promise.all(processes.map((service, index) => duelog.kill(service, index % 2)));
    await oneBattle(probe);
    await refereedMatch(probe);
    return () => Promise.all(processes.map((service, index) => duelog.start(service, index % 2)));
  },
};

/** They stay away, so what follows meets one process for each service. */
export const loseOneReplicaOfEach: Fault = {
  ...killOneReplicaOfEach,
  async strike({ rig, probe }) {
    await rig.duelog.scaleDown();
    return () => refereedMatch(probe);
  },
};

export const killKafka: Fault = {
  kind: 'kill Kafka',
  target: 'Kafka',
  async strike({ rig: { kafka }, random }) {
    await kafka.kill();
    await whileDown(random);
    return () => kafka.start();
  },
};

export const killPrimary: Fault = {
  kind: 'kill the primary',
  target: 'MongoDB',
  async strike({ rig, random, probe }) {
    const primary = await rig.mongodb.primary();
    await primary.kill();
    // Another member must take over, and play go on, while this one is still away.
    await (rig.members > 1 ? oneBattle(probe) : whileDown(random));
    return () => primary.start();
  },
};

const pauseServer = (kind: string, target: string, find: (rig: Rig) => unknown): Fault => ({
  kind,
  target,
  async strike({ rig, random }) {
    const server = (await find(rig)) as Rig['kafka'];
    server.pause();
    await whileStalled(random);
    return () => server.resume();
  },
});

export const pauseKafka = pauseServer('pause Kafka', 'Kafka', ({ kafka }) => kafka);
export const pausePrimary = pauseServer('pause the primary', 'MongoDB', ({ mongodb }) => mongodb.primary());

export const killEverything: Fault = {
  kind: 'kill everything',
  target: 'all',
  async strike({ rig }) {
    const [restart] = await Promise.all([killAll(rig, rig.processes), rig.kafka?.kill(), rig.mongodb.kill()]);
    return () => Promise.all([rig.mongodb.start(), rig.kafka?.start(), restart()]);
  },
};

export const pauseEverything: Fault = {
  kind: 'pause everything',
  target: 'all',
  async strike({ rig, random }) {
    const onAll = (act: 'pause' | 'resume') => {
      for (const server of [rig.kafka, ...rig.mongodb.members]) server?.[act]();
      for (const each of replicasOf(rig, rig.processes)) rig.duelog[act](...each);
    };
    onAll('pause');
    await whileStalled(random);
    return () => onAll('resume');
  },
};
