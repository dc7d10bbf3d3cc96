import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { type Duelog, startDuelog } from '../rig/duelog.js';
import { cpuFigure, rateAgainst } from '../rig/fights.js';
import { warmUp } from '../rig/load.js';
import { nextEvent } from '../rig/next-event.js';
import { ROOT } from '../rig/node-process.js';
import { enrol } from '../rig/players.js';
import { profile } from '../rig/profiles.js';
import type { Rig } from '../rig/rig.js';
import { BOARDGAME_IO } from '../rig/rivals.js';
import { count, figure, figureOfParts, medianTimeMs, sum } from '../rig/statistics.js';
import { inTurns, type System } from '../rig/turns.js';
import { pidsOf, withCpuMs } from '../rig/usage.js';
import { type OnState, type Seats, seatsAtDuelog, startBoardgameIo } from '../tables/seats.js';

const TIMEOUT_MS = 60_000;
/** A match has at most 2,000. */
const MAX_TURNS = 1_900;
const CONCURRENT_OPENINGS = 64;
const WATCHED_MOVES = 21;

const settings = { DUELOG_GAMES: join(ROOT, 'bench/tables/count.js') };

export const rows = ['tables', 'halls'];

export async function measure(rig: Rig, wanted: string[]) {
  return {
    ...(wanted.includes('tables') && { tables: await rig.scope(() => movesPerSecond(rig)) }),
    ...(wanted.includes('halls') && { halls: await rig.scope(() => fullHall(rig)) }),
  };
}

async function movesPerSecond(rig: Rig) {
  const { clients, rounds, runSeconds, warmUpSeconds } = rig.size;
  const [duelog, rival] = await Promise.all([startDuelog(rig, { settings }), startBoardgameIo(rig)]);
  const players = await enrol(duelog.api, clients * 2, 'counter');

  async function contender(
    system: System,
    seat: (onState: OnState, table: number) => Seats | Promise<Seats>,
  ) {
    const tables = await Promise.all(
      Array.from({ length: clients }, (_, table) => tableOf((onState) => seat(onState, table))),
    );
    const pids = { ...pidsOf(rig, system), 'load generator': process.pid };
    async function run(seconds = runSeconds / 2) {
      await Promise.all(tables.map((table) => table.begin()));
      const startMs = performance.now();
      const played = await withCpuMs(pids, async () => {
        const acknowledged = sum(
          await Promise.all(tables.map((table) => table.playUntil(startMs + seconds * 1_000))),
        );
        return { acknowledged, perSecond: (acknowledged * 1_000) / (performance.now() - startMs) };
      });
      await Promise.all(tables.map((table) => table.end()));
      return played;
    }
    await warmUp(warmUpSeconds / 3, run);
    return { system, run: () => run() };
  }
  const contenders = {
    rival: await contender(rival, rival.seats),
    duelog: await contender(duelog, (onState, table) =>
      seatsAtDuelog(rig, duelog, players.slice(2 * table, 2 * table + 2), onState),
    ),
  };
  const runs = await inTurns(rounds, contenders);
  return [
    rateAgainst(
      `Durable moves, ${clients} tables`,
      runs.duelog,
      `boardgame.io ${BOARDGAME_IO}, in memory`,
      runs.rival,
      1,
    ),
    cpuFigure('move, boardgame.io', runs.rival),
    cpuFigure("move, but for the game's own process", runs.duelog),
    figureOfParts(
      'Profile of moves',
      '%',
      await profile(rig, 'tables', duelog.processes, contenders.duelog.run),
    ),
  ];
}

/** A move counts, and the next is made, once both players have been sent the state that it led to. */
async function tableOf(seat: (onState: OnState) => Seats | Promise<Seats>) {
  const finished = new EventEmitter();
  let [turn, arrivals, untilMs] = [0, 0, 0];
  let move: (turn: number) => void;
  const seats = await seat((reached) => {
    if (reached !== turn + 1 || ++arrivals < 2) return;
    [turn, arrivals] = [reached, 0];
    if (turn < MAX_TURNS && performance.now() < untilMs) move(turn);
    else finished.emit('moves', turn);
  });
  return {
    async begin() {
      move = await seats.begin();
      turn = 0;
    },
    playUntil(endMs: number) {
      untilMs = endMs;
      move(turn);
      return nextEvent<number>(finished, 'moves', 'the last move', TIMEOUT_MS);
    },
    end: () => seats.end(),
  };
}

/** Many tables stand open with their clocks running, and one of them is watched. */
async function fullHall(rig: Rig) {
  const { open, spectators } = rig.size.tables;
  const duelog = await startDuelog(rig, { settings });
  const { api, refereeKey } = duelog;
  const { probe } = duelog.processes.duelog!;
  const limit = pLimit(CONCURRENT_OPENINGS);
  const guests = await limit.map([...Array(open * 2).keys()], (number) =>
    api.postPatiently<{ accessToken: string; player: { id: string } }>('/sessions/guest', {
      deviceSecret: `a guest of the benchmark ${number}`,
    }),
  );

  const before = await probe<NodeJS.MemoryUsage>('collectedMemory');
  const matches = await limit.map([...Array(open).keys()], async (table) => {
    const pair = guests.slice(2 * table, 2 * table + 2);
    const players = pair.map(({ player }) => player.id);
    const { id } = await api.postPatiently<{ id: string }>(
      '/matches',
      { game: 'count', players },
      refereeKey,
    );
    const move = (turn: number) =>
      api.post(`/matches/${id}/moves`, { turn, move: 1 }, pair[turn % 2]!.accessToken);
    for (const turn of [0, 1]) await move(turn);
    return { id, move };
  });
  const after = await probe<NodeJS.MemoryUsage>('collectedMemory');
  const kilobytesEach = (field: 'rss' | 'heapUsed') => (after[field] - before[field]) / open / 1_000;

  const { id, move } = matches[0]!;
  const heard = await limit.map([...Array(spectators).keys()], () => watch(rig, duelog, id));
  const pushMs = await medianTimeMs(WATCHED_MOVES, async (sample) => {
    const arrivals = heard.map((stream) => once(stream, 'data'));
    await move(2 + sample);
    const texts = new Set((await Promise.all(arrivals)).map(String));
    assert.ok(
      texts.size === 1 && [...texts][0]!.includes(`"count":${3 + sample}`),
      'All must be sent the same table.',
    );
  });
  return [
    figure(`Memory for each of ${count(open)} open tables with clocks`, 'KB', [kilobytesEach('rss')], {
      parts: { 'of which live heap:': kilobytesEach('heapUsed') },
      atMost: 50,
    }),
    figure(`A move reaches the last of ${count(spectators)} spectators`, 'ms', [pushMs]),
  ];
}

/** Resolves once the stream has sent the table as it is. */
async function watch(rig: Rig, { url }: Duelog, matchId: string) {
  const request = get(`${url}/api/matches/${matchId}/events`, { agent: false });
  rig.atEnd(() => request.destroy());
  const response = await nextEvent<IncomingMessage>(request, 'response', 'a stream', TIMEOUT_MS);
  const tables = new EventEmitter();
  response
    .setEncoding('utf8')
    .on('data', (text: string) => text.includes('event: table') && tables.emit('data', text));
  await nextEvent(tables, 'data', 'a table', TIMEOUT_MS);
  return tables;
}
