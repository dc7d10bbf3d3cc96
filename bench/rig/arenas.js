import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { matchSchema } from '@duelog/contracts';
import { freePort, LOOPBACK, waitUntil } from '@duelog/local-stack';
import { apiAt } from './api.js';
import { secret, startDuelog } from './duelog.js';
import { pacedLoad } from './load.js';
import { startNode } from './node-process.js';
import { enrol } from './players.js';
import { sum } from './statistics.js';
import { pidsOf, withCpuMs } from './usage.js';

const PRIZE_CENTS = 2_500;
const CATCH_UP_TIMEOUT_MS = 30_000;

export async function crudArena(rig) {
  const database = await rig.database(rig.newNamespace(), 'crud');
  const settings = {
    HOST: LOOPBACK,
    PORT: await freePort(),
    MONGODB_URL: rig.mongodb.url,
    DATABASE: database.name,
    JWT_SECRET: secret(),
  };
  const crud = await startNode(rig, 'bench/crud/server.js', [], settings);
  const url = `http://${LOOPBACK}:${settings.PORT}`;
  return openArena(rig, { url, api: apiAt(url), processes: { crud } }, [database], async () => ({
    matches: await database.collection('matches').countDocuments(),
    players: await database.collection('players').find().toArray(),
  }));
}

export async function duelogArena(rig, kafka) {
  const duelog = await startDuelog(rig, { kafka });
  const { api, namespace, adminKey } = duelog;
  const [battles, ...others] = await Promise.all(
    ['battles', 'accounts', 'matchmaking', 'ranking'].map((service) => rig.database(namespace, service)),
  );
  async function recordOf({ id }) {
    const [overall] = (await api.get(`/players/${id}/standings`)).items;
    const { balance } = await api.get(`/admin/players/${id}`, adminKey);
    return { ...overall, cents: Math.round(balance * 100) };
  }
  return openArena(rig, duelog, [battles, ...others], async (players) => ({
    matches: await battles.collection('commits').countDocuments(),
    players: await Promise.all(players.map(recordOf)),
  }));
}

/** A system with two players for each client: the client's own, and the opponent whom only it fights. */
async function openArena(rig, system, databases, readRecords) {
  const players = await enrol(system.api, rig.size.clients * 2);
  const clients = players.slice(0, rig.size.clients).map(({ token }, index) => ({
    token,
    body: { game: 'stefamon', opponent: players.at(-1 - index).id },
  }));

  async function totals() {
    const records = await readRecords(players);
    const total = (field) => sum(records.players.map((player) => player[field]));
    return { matches: records.matches, wins: total('wins'), losses: total('losses'), cents: total('cents') };
  }

  const startingCents = (await totals()).cents;
  const answer = matchSchema.parse(await system.api.post('/matches', clients[0].body, clients[0].token));
  assert.ok(answer.ranked && answer.log.at(-1).text, 'The answer must be a whole, ranked battle.');
  let played = 1;
  let isAllSettled = true;

  /** Every acknowledged battle is stored, in both standings and paid, exactly once. */
  async function check() {
    const due = {
      matches: played,
      wins: played,
      losses: played,
      cents: startingCents + played * PRIZE_CENTS,
    };
    const agrees = async () => isDeepStrictEqual(await totals(), due);
    // A 201 promises its effects now, and a 202 only for later.
    if (!isAllSettled) await waitUntil('the totals', CATCH_UP_TIMEOUT_MS, agrees).catch(() => undefined);
    assert.deepEqual(await totals(), due);
    isAllSettled = true;
  }

  return {
    ...system,
    databases,
    played: () => played,
    /** Gives a function that fights for some seconds with this many clients, and checks the outcome. */
    battlesBy(clientCount) {
      const load = pacedLoad(`${system.url}/api/matches`, clients.slice(0, clientCount));
      const pids = { ...pidsOf(rig, system), 'load generator': process.pid };
      return async (seconds, { checked = true } = {}) => {
        const run = await withCpuMs(pids, () => load(seconds));
        played += run.acknowledged;
        isAllSettled &&= run.accepted === 0;
        if (checked) await check();
        return run;
      };
    },
  };
}
