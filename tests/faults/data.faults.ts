// Faults after which something must be built again from the logs.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { type Checkpoint, nextGeneration } from '@duelog/event-log';
import { uniqueName } from '../support/api.js';
import { runDuelog, waitUntil } from '../support/index.js';
import type { Fault } from './fault.js';
import { generationWritten, isFrom } from './mongodb-wire.js';
import { killAll } from './process.faults.js';
import { requireCleanAudit } from './rig.js';

const REBUILD_TIMEOUT_MS = 120_000;
const BOARDS = ['overall', 'classic', 'stefamon', 'jedi-vs-sith'];

export const emptyKafka: Fault = {
  kind: 'empty Kafka',
  target: 'Kafka',
  async strike({ rig: { kafka } }) {
    await kafka.kill();
    return () => kafka.empty();
  },
};

/** Ranking builds beside the serving generation. The others switch first, and replay up to where they were. */
const isBuilding = ({ generation, reserved, sources }: Checkpoint, wanted: number) =>
  generation < wanted
    ? reserved >= wanted
    : Object.values(sources).some(({ position, reactedTo }) => position < reactedTo);

/** Kills every replica while the rebuild writes its first rows. It must then finish without being asked again. */
export const killRebuild = (service: string): Fault => ({
  kind: 'kill a rebuild',
  target: service,
  async strike({ rig, probe: { caller, keys } }) {
    const database = rig.database(service);
    const readCheckpoint = () =>
      waitUntil('MongoDB to answer', REBUILD_TIMEOUT_MS, () =>
        database.db
          .collection<Checkpoint>('checkpoints')
          .findOne()
          .catch(() => undefined),
      );
    const generation = nextGeneration(await readCheckpoint());
    // A short log is replayed quicker than a kill could be aimed.
    const { held, release } = rig.network.hold(
      (link) => isFrom(link, database.name) && generationWritten(link) >= generation,
    );
    const { id } = (await caller.ask(keys.adminKey, 'POST /admin/rebuilds', { service })).body;
    await waitUntil(`rebuild ${id} to write`, REBUILD_TIMEOUT_MS, () => held.size > 0);
    const restart = await killAll(rig, rig.mode === 'single' ? rig.processes : [service]);
    release();
    const left = await readCheckpoint();
    assert(
      isBuilding(left, generation),
      `Rebuild ${id} was not under way when killed: ${JSON.stringify(left)}`,
    );
    return () => restart().then(() => caller.rebuilt(keys.adminKey, id));
  },
});

/** Play rests meanwhile, since a restore takes back what followed the backup. */
export const restoreBackup: Fault = {
  kind: 'back up and restore',
  target: 'all',
  async strike({ rig, workload, probe }) {
    const { caller } = probe;
    const readBoards = () =>
      Promise.all(BOARDS.map((board) => caller.readAll(undefined, `/leaderboards/${board}`)));
    const runOnBackup = async (command: string) => {
      const args = [command, join(rig.folder, 'duelog.backup'), '--replace'];
      const { code, stderr } = await runDuelog(args, { env: rig.duelog.env });
      assert.equal(code, 0, `duelog ${command} failed: ${stderr}`);
    };
    await workload.stop();
    await workload.verify();
    // The restore will replace the views and the topics, and with them any harm that an earlier fault did.
    const [boards] = await Promise.all([readBoards(), requireCleanAudit(rig), runOnBackup('backup')]);
    const latecomer = await probe.asReferee('POST /players', { nickname: uniqueName() });
    await rig.duelog.halt('SIGKILL');

    return async () => {
      await runOnBackup('restore');
      await rig.duelog.restart();
      assert.deepEqual(await readBoards(), boards, "The restored boards are not the backup's.");
      assert.equal((await caller.ask(undefined, `GET /players/${latecomer.id}`)).status, 404);
      await workload.verify();
      workload.resume();
    };
  },
};
