import assert from 'node:assert/strict';
import { COMMITS_COLLECTION } from '@duelog/event-store';
import { startDuelog } from '../rig/duelog.js';
import { pacedLoad, warmUp } from '../rig/load.js';
import { enrol, PASSWORD } from '../rig/players.js';
import { figure, interleave } from '../rig/statistics.js';

/** Enough to keep every hashing thread busy. */
const CLIENTS = 8;

export const rows = ['logins'];

export async function measure(rig) {
  const { rounds, runSeconds } = rig.size;
  const { api, url, namespace } = await startDuelog(rig);
  const commits = (await rig.database(namespace, 'accounts')).collection(COMMITS_COLLECTION);
  const players = await enrol(api, CLIENTS);
  const clients = players.map(({ nickname }) => ({ body: { nickname, password: PASSWORD } }));
  const load = pacedLoad(`${url}/api/sessions`, clients);

  const countLogins = () => commits.countDocuments({ 'events.type': 'PlayerLoggedIn' });
  let logins = await countLogins();
  async function run(seconds) {
    const { acknowledged, perSecond } = await load(seconds);
    logins += acknowledged;
    assert.equal(await countLogins(), logins);
    return perSecond;
  }
  await warmUp(runSeconds / 2, run);
  const { rates } = await interleave(rounds, { rates: () => run(runSeconds / 2) });
  return { logins: [figure('Logins, one process', 'a second', rates)] };
}
