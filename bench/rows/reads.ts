import assert from 'node:assert/strict';
import { createRandom } from '@duelog/game-kit';
import pLimit from 'p-limit';
import { arenaOn } from '../rig/arenas.js';
import { type Duelog, startDuelog } from '../rig/duelog.js';
import { cpuFigure, rateAgainst } from '../rig/fights.js';
import { bearing, readLoad, warmUp } from '../rig/load.js';
import { profile } from '../rig/profiles.js';
import type { Rig } from '../rig/rig.js';
import { release } from '../rig/rivals.js';
import { count, figure, figureOfParts, median } from '../rig/statistics.js';
import { inTurns } from '../rig/turns.js';
import { pidsOf, withCpuMs } from '../rig/usage.js';

const CONCURRENT_REGISTRATIONS = 64;
const RESULTS_PER_BATCH = 500;
const SAMPLES_CHECKED = 20;

const READS = {
  'The top 20': () => '/leaderboards/overall',
  'Around me': (id: string) => `/leaderboards/overall?around=${id}`,
  'A page of history': (id: string) => `/players/${id}/matches`,
};
const ME = '`GET /me`';

type Contender = Awaited<ReturnType<typeof prepare>>;

export const rows = ['reads'];

export async function measure(rig: Rig) {
  const { rounds, clients, reads: size } = rig.size;
  const old = await prepare(rig, await release());
  const duelog = await prepare(rig);
  const compare = <Run>(run: (contender: Contender) => Promise<Run>) =>
    inTurns(rounds, {
      old: { system: old.arena, run: () => run(old) },
      duelog: { system: duelog.arena, run: () => run(duelog) },
    });

  const figures = [];
  for (const name of [...Object.keys(READS), ME]) {
    const runs = await compare(({ loads }) => loads[name]!(size.runSeconds));
    const among = name === ME ? '' : `, among ${count(size.players)} players`;
    figures.push(
      rateAgainst(
        `${name}, ${clients} clients${among}`,
        runs.duelog,
        'the release',
        runs.old,
        name === ME ? 2 : 5,
      ),
      cpuFigure(`read: ${name}`, runs.duelog),
    );
  }
  for (const name of Object.keys(READS)) {
    const runs = await compare(({ arena, loads, topRate }) =>
      arena.whileFighting(topRate / 4, () => loads[name]!(size.runSeconds)),
    );
    const battlesOf = (name: keyof typeof runs) => runs[name].map((run) => run.battlesPerSecond);
    figures.push(
      rateAgainst(`${name}, while battles settle`, runs.duelog, 'the release', runs.old, 4),
      figure(`Battles meanwhile: ${name}`, 'a second', battlesOf('duelog'), {
        baseline: { name: 'the release', values: battlesOf('old') },
      }),
    );
  }
  await check(duelog);
  const shares = await profile(rig, 'reads', duelog.arena.processes, async () => {
    for (const load of Object.values(duelog.loads)) await load(size.runSeconds);
  });
  return { reads: [...figures, figureOfParts('Profile of the four reads', '%', shares)] };
}

async function prepare(rig: Rig, root?: string) {
  const { rounds, clients, warmUpSeconds, reads: size } = rig.size;
  const duelog = await startDuelog(rig, { root });
  const ids = await fill(duelog, size);
  const arena = await arenaOn(rig, duelog);
  const fight = arena.battlesBy(clients);
  await warmUp(warmUpSeconds / 3, fight);
  const rates = [];
  for (let round = 0; round < rounds; round++) rates.push((await fight(size.runSeconds)).perSecond);

  const requests = {
    ...Object.fromEntries(
      Object.entries(READS).map(([name, pathOf]) => [name, ids.map((id) => ({ path: `/api${pathOf(id)}` }))]),
    ),
    [ME]: arena.players.map(({ token }) => ({ path: '/api/me', headers: bearing(token) })),
  };
  const pids = { ...pidsOf(rig, duelog), 'load generator': process.pid };
  const loads = Object.entries(requests).map(([name, list]) => {
    const load = readLoad(duelog.url, list, clients);
    return [name, (seconds: number) => withCpuMs(pids, () => load(seconds))] as const;
  });
  for (const [, load] of loads) {
    // A warm-up by time alone may end before it has asked about everybody.
    for (let asked = 0; asked < ids.length;) asked += (await load(size.runSeconds)).acknowledged;
    await warmUp(warmUpSeconds / 3, load);
  }
  return { arena, ids, topRate: median(rates), loads: Object.fromEntries(loads) };
}

/** The same members and results for every contender, through the API. Gives the members' ids. */
async function fill({ api, refereeKey, caughtUp }: Duelog, { players, matches }: Rig['size']['reads']) {
  const ids = await pLimit(CONCURRENT_REGISTRATIONS).map([...Array(players).keys()], async (number) => {
    return (await api.postPatiently<{ id: string }>('/players', { nickname: `member ${number}` }, refereeKey))
      .id;
  });
  const random = createRandom('5eed');
  for (let from = 0; from < matches; from += RESULTS_PER_BATCH) {
    const results = Array.from({ length: Math.min(RESULTS_PER_BATCH, matches - from) }, (_, index) => {
      const first = (from + index) % players;
      const second = (first + random.int(1, players - 1)) % players;
      return {
        game: 'classic',
        players: [ids[first], ids[second]],
        result: random.int(1, 2),
        externalId: `${from + index}`,
      };
    });
    await api.postPatiently('/results/batch', { results }, refereeKey);
  }
  await caughtUp();
  return ids;
}

/** After all the battles, what comes from memory must agree with each player's stored score, and with counting. */
async function check({ arena: { api, players }, ids }: Contender) {
  type Page = {
    items: { rank: number; score: number; scoreAfter: number; player: { id: string } }[];
    nextCursor: string | null;
  };
  const scores: number[] = [];
  for (let after: string | null = ''; after !== null;) {
    const { items, nextCursor }: Page = await api.get<Page>(`/leaderboards/overall?limit=100${after}`);
    scores.push(...items.map(({ score }) => score));
    after = nextCursor && `&cursor=${nextCursor}`;
  }
  for (const id of [
    ...players.slice(0, SAMPLES_CHECKED).map(({ id }) => id),
    ...ids.slice(0, SAMPLES_CHECKED),
  ]) {
    const [standing] = (await api.get<Page>(`/players/${id}/standings`)).items;
    const line = (await api.get<Page>(READS['Around me'](id))).items.find(({ player }) => player.id === id);
    const [latest] = (await api.get<Page>(READS['A page of history'](id))).items;
    const { rank, score } = standing!;
    const counted = 1 + scores.filter((other) => other > score).length;
    assert.deepEqual([rank, line?.rank, line?.score, latest?.scoreAfter], [counted, counted, score, score]);
  }
}
