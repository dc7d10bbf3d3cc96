import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { get } from 'node:http';
import { createParser } from 'eventsource-parser';
import WebSocket from 'ws';
import { startDuelog } from '../rig/duelog.js';
import { nextEvent } from '../rig/next-event.js';
import { enrol } from '../rig/players.js';
import { figure, interleave, median, medianTimeMs, timeMs } from '../rig/statistics.js';
import { whilePaused } from '../rig/turns.js';

const TIMEOUT_MS = 60_000;
const PAYLOAD = 'x'.repeat(1_000);
const WARM_UP_GAMES_PER_SECOND = 4;
/** A Ruy Lopez, up to where most pieces are out and there are most moves to rule out. */
const OPENING = `e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7
  Nbd2 Bb7 Bc2 Re8 Nf1 Bf8 Ng3 g6 a4 c5 d5 c4`.split(/\s+/);

export const rows = ['moves'];

/** From a player's sending a chess move until the opponent has the table that it led to, in one process. */
export async function measure(rig) {
  const { rounds, samples, warmUpSeconds } = rig.size;
  const duelog = await startDuelog(rig);
  const players = await enrol(duelog.api, 4, 'mover');
  const pairOf = (open, from) =>
    Promise.all(players.slice(from, from + 2).map((player) => open(rig, duelog, player)));
  const [sockets, requests] = await Promise.all([pairOf(overSocket, 0), pairOf(overHttp, 2)]);
  const documents = (await rig.database(rig.newNamespace(), 'bare')).collection('writes');

  for (let game = 0; game < warmUpSeconds * WARM_UP_GAMES_PER_SECOND; game++)
    await timeGame(duelog, game % 2 ? sockets : requests);
  async function medianMoveMs(pair) {
    const timesMs = [];
    while (timesMs.length < samples) timesMs.push(...(await timeGame(duelog, pair)));
    return median(timesMs);
  }

  const runs = await interleave(rounds, {
    bare: () =>
      whilePaused([duelog], () => medianTimeMs(samples, () => documents.insertOne({ payload: PAYLOAD }))),
    socket: () => medianMoveMs(sockets),
    http: () => medianMoveMs(requests),
  });
  const target = { baseline: { name: 'a bare majority write', values: runs.bare }, atMost: 3 };
  return {
    moves: [
      figure('A chess move reaches the opponent, by WebSocket', 'ms', runs.socket, target),
      figure('A chess move reaches the opponent, by POST and SSE', 'ms', runs.http, target),
    ],
  };
}

async function timeGame({ api, refereeKey }, pair) {
  const { id } = await api.post(
    '/matches',
    { game: 'live-chess', players: pair.map((side) => side.id) },
    refereeKey,
  );
  const timesMs = [];
  for (const [turn, move] of OPENING.entries()) {
    const [mover, opponent] = turn % 2 ? pair.toReversed() : pair;
    const arrival = nextEvent(opponent.tables, `${id}/${turn + 1}`, 'a move', TIMEOUT_MS);
    let answered;
    timesMs.push(await timeMs(() => ((answered = mover.move(id, turn, move)), arrival)));
    assert.equal((await answered).turn, turn + 1);
  }
  await api.post(`/matches/${id}/resignation`, undefined, pair[0].token);
  return timesMs;
}

const tell = (tables, table) => tables.emit(`${table.matchId}/${table.turn}`);

async function overSocket(rig, { url }, player) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/me/socket`, {
    headers: { authorization: `Bearer ${player.token}` },
  });
  rig.atEnd(() => socket.terminate());
  const tables = new EventEmitter();
  socket.on('message', (bytes) => {
    const { type, id, data } = JSON.parse(bytes);
    if (id) tables.emit('answer', data);
    else if (type === 'table') tell(tables, data);
  });
  await once(socket, 'open');
  function move(matchId, turn, move) {
    socket.send(JSON.stringify({ type: 'move', id: 'move', matchId, turn, move }));
    return nextEvent(tables, 'answer', "a move's answer", TIMEOUT_MS);
  }
  return { ...player, tables, move };
}

async function overHttp(rig, { url, api }, player) {
  const request = get(`${url}/api/me/events`, { headers: { authorization: `Bearer ${player.token}` } });
  rig.atEnd(() => request.destroy());
  const [response] = await once(request, 'response');
  const tables = new EventEmitter();
  const parser = createParser({
    onEvent: ({ event, data }) => event === 'table' && tell(tables, JSON.parse(data)),
  });
  response.setEncoding('utf8').on('data', (text) => parser.feed(text));
  return {
    ...player,
    tables,
    move: (id, turn, move) => api.post(`/matches/${id}/moves`, { turn, move }, player.token),
  };
}
