// Trials of tournaments that the tests run small, and `npm run test:tournaments` in full.
import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { createClient, isProblem } from '@duelog/client';
import { bodyOf, connect, PASSWORD, times } from './api.js';
import { fixture } from './fixture-games.js';
import { type Duelog, waitUntil } from './index.js';
import { openTournament } from './tournaments.js';

const RESULTS = { '1-0': 1, '0-1': 2, '1/2-1/2': 0 };
/** Points, Buchholz cut 1 and Buchholz. */
export const RAPID_TOP_FIVE = [
  'Koneru 8.5 63 67',
  'Ju 8 75 80.5',
  'Lagno 8 72 77',
  'Tan 8 67 72',
  'Dronavalli 8 65 69.5',
];

const MATES = [
  ['f3', 'e5', 'g4', 'Qh4#'],
  ['e4', 'f6', 'd4', 'g5', 'Qh5#'],
];
const PRIZES = ['50.00', '20.00', '10.00'];
const DOWN_MS = 500;
const TRIAL_TIMEOUT_MS = 600_000;

/** The players of a real Swiss, and each round's pairings and results. */
export function worldRapid() {
  const tagsOf = (game: string) =>
    [...game.matchAll(/^\[(\w+) "(.*)"\]/gm)].map(([, tag, value]) => [tag, value]);
  const games = readFileSync(fixture('womens-world-rapid-2024.pgn'), 'utf8')
    .split(/^(?=\[Event )/m)
    .map((game) => Object.fromEntries(tagsOf(game)));
  const rounds = Array.from({ length: 11 }, (_, index) =>
    games.filter(({ Round }) => parseInt(Round) === index + 1),
  );
  return {
    names: [...new Set(games.flatMap(({ White, Black }) => [White, Black]))],
    rounds: rounds.map((own) => ({
      pairings: own.map(({ White, Black }) => [White, Black]),
      results: own.map(({ Result }) => RESULTS[Result]),
    })),
  };
}

export const placingLine = (name: string, { points, tieBreaks }) =>
  [name.split(',')[0], points, tieBreaks.buchholzCut1, tieBreaks.buchholz].join(' ');

/** Enters that Swiss with its own pairings. Throws unless it ends as it did. */
export async function enterWorldRapid(stack: Duelog) {
  const api = connect(stack);
  const { names, rounds } = worldRapid();
  const cup = await openTournament(
    api,
    { rounds: rounds.length },
    await Promise.all(names.map((name) => api.member(name))),
  );
  for (const [index, { pairings, results }] of rounds.entries()) {
    await bodyOf(cup.pair(index + 1, pairings), 201);
    for (const [board, result] of results.entries()) await bodyOf(cup.enter(index + 1, board + 1, result));
  }
  await bodyOf(cup.finish());

  const standings = await cup.standings();
  const top = standings.slice(0, 5).map((placing) => placingLine(placing.player.nickname, placing));
  const matches = (await api.anyone.readAll('/matches?game=classic')).filter(
    ({ tournament, ranked }) => ranked && tournament?.id === cup.id,
  );
  assert.deepEqual([top, standings.length, matches.length], [RAPID_TOP_FIVE, 110, 605]);
  return { top, players: standings.length, matches: matches.length };
}

/**
 * Clients that act only on their pushes play a Swiss of chess. The services in `kills` are killed in turn, evenly
 * through it, each just before a mate. The last is killed before the last mate, so it misses the finish.
 */
export async function playOnlineSwiss(stack: Duelog, { clients, rounds, kills }) {
  const api = connect(stack);
  const players = await api.players(clients);
  const terms = { game: 'live-chess', pool: '10+0', play: 'online', rounds, prizes: PRIZES };
  const cup = await openTournament(api, terms, players);
  const games = (clients / 2) * rounds;
  const [mated, killed, notices] = [new Set(), [], new Set()];
  const restarts = new Map();

  async function beforeMate(matchId) {
    mated.add(matchId);
    if (mated.size < (games * (killed.length + 1)) / kills.length) return;
    const service = kills[killed.length];
    killed.push(service);
    await restarts.get(service);
    await stack.kill(service);
    restarts.set(
      service,
      delay(DOWN_MS).then(() => stack.start(service)),
    );
  }

  const hangUp = new AbortController();
  setMaxListeners(0, hangUp.signal);
  async function play({ nickname }, onListening) {
    const duelog = createClient({ url: stack.url, retries: Infinity, retryForMs: TRIAL_TIMEOUT_MS });
    await duelog.logIn({ nickname, password: PASSWORD });
    async function move({ matchId: id, turn, side, toMove }) {
      if (!toMove.includes(side)) return;
      const moves = MATES[parseInt(id.at(-1), 16) % 2];
      if (turn === moves.length - 1) await beforeMate(id);
      await duelog.makeMove({ id, turn, move: moves[turn] }).catch((error) => {
        if (!isProblem(error, 'stale_turn', 'match_over')) throw error;
      });
    }
    for await (const { type, data } of duelog.myEvents({ signal: hangUp.signal, onOpen: onListening })) {
      if (type === 'tournament.round') notices.add(`${nickname} ${data.round}`);
      if (type === 'table') await move(data);
      const id = type === 'state' ? data.currentMatchId : type === 'match.started' && data.id;
      if (id) await move(await duelog.getTable({ id }));
    }
  }

  const listening = new Set();
  const playing = times(clients, (index) => play(players[index], () => listening.add(index)));
  const until = (what, isSo) => Promise.race([playing, waitUntil(what, TRIAL_TIMEOUT_MS, isSo)]);
  try {
    await until('every stream', () => listening.size === clients);
    await bodyOf(api.referee.patch(cup.path, { startsAt: new Date().toISOString() }));
    await until('the finish', async () => {
      await delay(DOWN_MS);
      return (await api.anyone.get(cup.path).catch(() => undefined))?.body.status === 'finished';
    });
  } finally {
    hangUp.abort();
    await Promise.allSettled([playing, ...restarts.values()]);
  }
  await stack.ready();

  const boards = (await times(rounds, (index) => cup.round(index + 1))).flat();
  const matches = (await api.anyone.readAll('/matches?game=live-chess')).filter(
    ({ tournament }) => tournament?.id === cup.id,
  );
  const lineOf = (ids, sides, result) => `${ids} ${sides.map(({ id }) => id)} ${result}`;
  assert.deepEqual(
    boards.map(({ matchIds, players: sides, result }) => lineOf(matchIds, sides, result)).sort(),
    matches
      .map(({ id, sides, result }) =>
        lineOf(
          id,
          sides.map(({ player }) => player),
          result,
        ),
      )
      .sort(),
  );
  assert.deepEqual([matches.filter(({ ranked }) => ranked).length, killed], [games, kills]);

  const awarded = (await cup.standings())
    .filter(({ prize }) => prize)
    .map(({ player, prize }) => `${player.id} ${prize}`);
  const paidTo = async (player) =>
    (await player.readAll('/me/ledger'))
      .filter(({ reason }) => reason === 'prize')
      .map(({ amount }) => `${player.id} ${amount}`);
  const paid = (await Promise.all(players.map(paidTo))).flat();
  assert.deepEqual(paid.sort(), awarded.sort());
  assert.equal(
    paid.reduce((cents, line) => cents + Math.round(100 * Number(line.split(' ')[1])), 0),
    80_00,
  );
  return {
    clients,
    matches: matches.length,
    killed: killed.join(),
    prizes: paid.length,
    roundNotices: notices.size,
  };
}
