import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { pause } from '@duelog/async';
import { BACKENDS, type Match, matchSchema } from '@duelog/contracts';
import { freePort, LOOPBACK, waitUntil } from '@duelog/local-stack';
import type { Connection } from 'mongoose';
import { type Api, apiAt } from './api.js';
import { type Duelog, secret, type Setup, startDuelog } from './duelog.js';
import { pacedLoad } from './load.js';
import { type NodeProcess, startNode } from './node-process.js';
import { enrol, type Player } from './players.js';
import type { Rig } from './rig.js';
import { sum } from './statistics.js';
import { pidsOf, withCpuMs } from './usage.js';

const PRIZE_CENTS = 2_500;
const CATCH_UP_TIMEOUT_MS = 30_000;

interface Server {
  url: string;
  api: Api;
  processes: Record<string, NodeProcess>;
}

type Tally = Record<'wins' | 'losses' | 'cents', number>;
type ReadRecords = (players: Player[]) => Promise<{ matches: number; players: Tally[] }>;

export type Arena = Awaited<ReturnType<typeof openArena<Server>>>;

export async function crudArena(rig: Rig) {
  const database = await rig.database(rig.newNamespace(), 'crud');
  const settings = {
    HOST: LOOPBACK,
    PORT: String(await freePort()),
    MONGODB_URL: rig.mongodb.url,
    DATABASE: database.name,
    JWT_SECRET: secret(),
  };
  const crud = await startNode(rig, 'bench/crud/server.js', [], settings);
  const url = `http://${LOOPBACK}:${settings.PORT}`;
  return openArena(rig, { url, api: apiAt(url), processes: { crud } }, [database], async () => ({
    matches: await database.collection('matches').countDocuments(),
    players: await database.collection<Tally>('players').find().toArray(),
  }));
}

export async function duelogArena(rig: Rig, setup?: Setup) {
  return arenaOn(rig, await startDuelog(rig, setup));
}

/** The matches that it holds already do not count. */
export async function arenaOn(rig: Rig, duelog: Duelog) {
  const { api, namespace, adminKey } = duelog;
  const databases = await Promise.all(BACKENDS.map((service) => rig.database(namespace, service)));
  const commits = databases[BACKENDS.indexOf('battles')]!.collection('commits');
  const earlier = await commits.countDocuments();
  async function recordOf({ id }: Player) {
    const [overall] = (await api.get<{ items: Tally[] }>(`/players/${id}/standings`)).items;
    const { balance } = await api.get<{ balance: string }>(`/admin/players/${id}`, adminKey);
    return { ...overall!, cents: Math.round(Number(balance) * 100) };
  }
  return openArena(rig, duelog, databases, async (players) => ({
    matches: (await commits.countDocuments()) - earlier,
    players: await Promise.all(players.map(recordOf)),
  }));
}

/** A system with two players for each client: the client's own, and the opponent whom only it fights. */
async function openArena<System extends Server>(
  rig: Rig,
  system: System,
  databases: Connection[],
  readRecords: ReadRecords,
) {
  const players = await enrol(system.api, rig.size.clients * 2);
  const clients = players.slice(0, rig.size.clients).map(({ token }, index) => ({
    token,
    body: { game: 'stefamon', opponent: players.at(-1 - index)!.id },
  }));

  async function totals() {
    const records = await readRecords(players);
    const total = (field: keyof Tally) => sum(records.players.map((player) => player[field]));
    return { matches: records.matches, wins: total('wins'), losses: total('losses'), cents: total('cents') };
  }

  const startingCents = (await totals()).cents;
  const fight = ({ body, token }: (typeof clients)[number]) =>
    system.api.post<Match>('/matches', body, token);
  const answer = await fight(clients[0]!);
  // The release's Match lacks the fields that came later.
  if (answer.kind) matchSchema.parse(answer);
  assert.ok(answer.ranked && answer.log?.at(-1)?.text, 'The answer must be a whole, ranked battle.');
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
    players,
    played: () => played,
    /** Lets the clients fight at so many battles a second in all, during some work. Gives the rate that they reached. */
    async whileFighting<Result>(perSecond: number, work: () => Promise<Result>) {
      const [before, startMs] = [played, performance.now()];
      const over = new AbortController();
      setMaxListeners(clients.length, over.signal);
      const fights = clients.map(async (client, first) => {
        for (let turn = first; ; turn += clients.length, played++) {
          await pause(Math.max(startMs + (turn * 1_000) / perSecond - performance.now(), 0), over.signal);
          if (over.signal.aborted) return;
          await fight(client);
        }
      });
      const result = await work().finally(() => over.abort());
      const battlesPerSecond = ((played - before) * 1_000) / (performance.now() - startMs);
      await Promise.all(fights);
      await check();
      return { ...result, battlesPerSecond };
    },
    /** Gives a function that fights for some seconds with this many clients, and checks the outcome. */
    battlesBy(clientCount: number) {
      const load = pacedLoad(`${system.url}/api/matches`, clients.slice(0, clientCount));
      const pids = { ...pidsOf(rig, system), 'load generator': process.pid };
      return async (seconds: number, { checked = true } = {}) => {
        const run = await withCpuMs(pids, () => load(seconds));
        played += run.acknowledged;
        isAllSettled &&= run.accepted === 0;
        if (checked) await check();
        return run;
      };
    },
  };
}
