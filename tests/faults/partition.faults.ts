import { waitUntil } from '../support/index.js';
import { oneBattle } from '../support/workload/match.steps.js';
import { type Fault, type Scene, whileStalled } from './fault.js';
import { callingMember } from './mongodb-wire.js';
import type { Network } from './network.js';

const WAIT_MS = 90_000;

/** Gives the way to mend it, once it has held something up. */
async function partition({ rig, random }: Scene, isAcross: Parameters<Network['hold']>[0]) {
  const { held, release } = rig.network.hold(isAcross);
  await waitUntil('traffic to meet the partition', WAIT_MS, () => held.size > 0);
  return () => release({ lose: random.chance(1, 2) });
}

/** A member that is still joining would hang on to a source that is cut off, and MongoDB would have no majority. */
function allMembersFollow({ rig }: Scene) {
  const marks = rig.driver.db('rig').collection('marks');
  const writeConcern = { w: rig.members, wtimeoutMS: 1_000 };
  return waitUntil('every member to follow the primary', WAIT_MS, () =>
    marks.insertOne({}, { writeConcern }).catch(() => undefined),
  );
}

export const partitionKafka: Fault = {
  kind: 'partition Kafka',
  target: 'Kafka',
  async strike(scene) {
    const mend = await partition(scene, (_link, port) => scene.rig.network.ports.kafka.includes(port));
    await whileStalled(scene.random);
    return mend;
  },
};

/** Any member, from the services and from the other members. */
export const partitionMember: Fault = {
  kind: 'partition a member',
  target: 'MongoDB',
  async strike(scene) {
    const member = scene.random.pick(scene.rig.network.ports.mongodb);
    const mend = await partition(scene, (link, port) => port === member || callingMember(link) === member);
    await whileStalled(scene.random);
    return mend;
  },
};

/** The services still reach it, so it takes writes that it must roll back. The others must elect a successor. */
export const partitionPrimary: Fault = {
  kind: 'partition the primary from its peers',
  target: 'MongoDB',
  async strike(scene) {
    const { mongodb, network } = scene.rig;
    await allMembersFollow(scene);
    const primary = await mongodb.primary();
    const member = network.ports.mongodb[mongodb.members.indexOf(primary)];
    const mend = await partition(scene, (link, port) => {
      const caller = callingMember(link);
      return caller !== undefined && [caller, port].includes(member);
    });
    await Promise.all([
      oneBattle(scene.probe),
      waitUntil('another primary', WAIT_MS, async () => (await mongodb.primary()) !== primary),
    ]);
    return mend;
  },
};
