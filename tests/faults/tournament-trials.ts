// npm run test:tournaments: a real Swiss, an online one while services are killed, and a large one, all on Kafka.
import assert from 'node:assert/strict';
import { SERVICES } from '@duelog/contracts';
import { bodyOf, connect, times } from '../support/api.js';
import { enterWorldRapid, playOnlineSwiss } from '../support/tournament-trials.js';
import { openTournament } from '../support/tournaments.js';
import { requireCleanAudit, startRig } from './rig.js';

const LARGE_FIELD = 1_000;
const ENTRIES_AT_ONCE = 20;

const rig = await startRig('single');
const api = connect(rig.duelog);
// The servers are detached, so they would outlive an interruption.
const interrupt = () => void rig.stop().then(() => process.exit(130));
process.once('SIGINT', interrupt).once('SIGTERM', interrupt);

/** Another tournament is read again and again meanwhile. */
async function pairLargeField() {
  const [large, other] = [await openTournament(api, {}), await openTournament(api, {})];
  await times(ENTRIES_AT_ONCE, async () => {
    for (let count = 0; count < LARGE_FIELD / ENTRIES_AT_ONCE; count++)
      await bodyOf(api.referee.put(`${large.path}/entries/${(await api.member()).id}`), 204);
  });
  const startMs = Date.now();
  let [pairingMs, reads, slowestReadMs] = [0, 0, 0];
  const pairing = bodyOf(large.pair(1), 201).finally(() => (pairingMs = Date.now() - startMs));
  for (; pairingMs === 0; reads++) {
    const askedMs = Date.now();
    await api.anyone.read(other.path);
    slowestReadMs = Math.max(slowestReadMs, Date.now() - askedMs);
  }
  assert.equal((await pairing).pairings.length, LARGE_FIELD / 2);
  return { players: LARGE_FIELD, pairingMs, reads, slowestReadMs };
}

const TRIALS = {
  real: () => enterWorldRapid(rig.duelog),
  online: () =>
    playOnlineSwiss(rig.duelog, {
      clients: 64,
      rounds: 6,
      kills: [...SERVICES, 'battles', 'tournaments', 'accounts'],
    }),
  large: pairLargeField,
};

try {
  const named = process.argv.slice(2);
  for (const name of named.length > 0 ? named : Object.keys(TRIALS))
    console.log(`${name}:`, await TRIALS[name]());
  const { checks } = await requireCleanAudit(rig);
  console.log(
    'The audit passed:',
    checks.find(({ name }) => name === 'tournaments'),
  );
} finally {
  await rig.stop();
}
