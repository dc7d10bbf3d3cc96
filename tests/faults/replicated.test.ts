import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { SERVICES } from '@duelog/contracts';
import { battle, refereedMatch } from '../support/workload/match.steps.js';
import { STEADY } from '../support/workload/workload.js';
import { EVERY_FAULT } from './faults.js';
import { REPLICATED, startRig } from './rig.js';
import { runSchedule } from './run-schedule.js';

const SCHEDULE_TIMEOUT_MS = 900_000;

let rig;
beforeAll(async () => void (rig = await startRig(REPLICATED)), SCHEDULE_TIMEOUT_MS);
afterAll(() => rig?.stop());

test(
  'two of every service and three MongoDB members lose and double nothing under every kind of fault',
  async () => {
    const oneOfEachDead = {
      kind: 'kill one replica of each service',
      target: 'all',
      async strike({ duelog }, _random, table) {
        await Promise.all(SERVICES.map((service, index) => duelog.kill(service, index % 2)));
        await battle(table);
        await refereedMatch(table);
        return () => Promise.all(SERVICES.map((service, index) => duelog.start(service, index % 2)));
      },
    };
    // The long runs strike each service in turn. Here, two pauses stand for the five.
    const isLeftOut = ({ kind, target }) =>
      kind === 'kill a service' || (kind === 'pause a service' && !['accounts', 'battles'].includes(target));
    const schedule = [oneOfEachDead, ...EVERY_FAULT.filter((fault) => !isLeftOut(fault))];

    const { recoveries, retried, audit } = await runSchedule(rig, {
      seed: 'replicated',
      schedule,
      tables: 3,
      ...STEADY,
    });

    expect(recoveries).toHaveLength(schedule.length);
    expect(retried).toBeGreaterThan(0);
    expect(audit.checks.map(({ status }) => status)).not.toContain('skipped');
  },
  SCHEDULE_TIMEOUT_MS,
);
