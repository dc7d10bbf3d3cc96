import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { createClient } from '@duelog/client';
import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, times, uniqueName } from '../support/api.js';
import { trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';
import { openApiCheck } from '../support/openapi-check.js';
import { rawHttp } from '../support/raw-http.js';
import { playRealGame, readPgn, realGames } from '../support/table-trials.js';
import { openSocket, seat, tableOf } from '../support/tables.js';

const stack = sharedDuelog();
const api = connect(stack);
const http = rawHttp(stack.url);
const check = openApiCheck(await http.must('GET /openapi.json'));

const FOOLS_MATE = ['f3', 'e7e5', 'g4', 'Qh4#'];
const newTable = async () => seat(api, 'live-chess', await api.players(2));
const makeMove = (table, turn) => bodyOf(table.move((turn % 2) + 1, turn, FOOLS_MATE[turn]), 201);

test('a real game is played, verified and ranked, and comes back as PGN', async () => {
  const [game] = realGames()
    .filter(({ moves }) => moves.at(-1).endsWith('#'))
    .sort((a, b) => a.moves.length - b.moves.length);
  const players = await api.players(2);
  const { id, endReason } = await playRealGame(api, players, game);
  const { headers, body } = await api.anyone.get(`/matches/${id}/moves`, {
    accept: 'application/x-chess-pgn',
  });
  expect([endReason, headers.get('content-type')]).toEqual([
    'rules',
    'application/x-chess-pgn; charset=utf-8',
  ]);
  expect(body).toContain(`[White "${players[0].nickname}"]`);
  expect(readPgn(body)).toEqual([game]);
});

test("a spectator's reconnect misses and repeats nothing, and the stream ends with the match", async () => {
  const table = await newTable();
  const watch = (id?: string) =>
    http.listen(`${table.path}/events`, { headers: id && { 'last-event-id': id } });
  const first = await watch();
  const { id } = await first.heard('table');
  first.close();
  await makeMove(table, 0);
  await bodyOf(table.offer(1));
  const [second] = await Promise.all([watch(id), makeMove(table, 1)]);
  for (const turn of [2, 3]) await makeMove(table, turn);
  await second.ended();

  expect(second.events.map(({ id, data }) => [Number(id), data.turn, data.drawOffer])).toEqual([
    [2, 1, null],
    [3, 1, 1],
    [4, 2, null],
    [5, 3, null],
    [6, 4, null],
  ]);
  expect(second.events.flatMap(check.faultsOfPush)).toEqual([]);
  expect((await api.anyone.read(table.path)).status).toBe('ended');
  const resume = (id) => outcomeOf(api.anyone.get(`${table.path}/events`, { 'last-event-id': id }));
  expect([await resume('6'), await resume('7')]).toEqual(['204', '400 invalid_request']);
});

test("a socket carries a player's events, takes moves, and ends with the login", async () => {
  const table = await newTable();
  const [white, black] = table.players;
  const { token } = await bodyOf(black.post('/me/events/token'), 201);
  const [one, two] = await Promise.all([
    openSocket(stack.url, white.accessToken),
    openSocket(stack.url, undefined, `?token=${token}`),
  ]);
  const move = { type: 'move', matchId: table.id, turn: 0, move: 'e4' };
  expect(await two.ask(move)).toMatchObject({
    type: 'problem',
    data: { status: 409, code: 'not_your_turn' },
  });
  expect(await one.ask({ ...move, turn: -1 })).toMatchObject({ data: { errors: [{ path: 'turn' }] } });
  one.socket.send('{');
  await one.heard(({ type, id }) => type === 'problem' && id === undefined);
  expect(await one.ask(move)).toMatchObject({ type: 'move.accepted', data: { turn: 1, side: 1 } });
  await two.heard(({ data }) => data.turn === 1);
  await table.resign(1);
  await two.heard(({ type }) => type === 'match.ended');
  expect(two.messages.slice(0, 2)).toMatchObject([
    { type: 'state', data: { currentMatchId: table.id } },
    { type: 'table', data: { turn: 0, side: 2 } },
  ]);

  one.socket.send('x'.repeat(5_000));
  await black.delete('/sessions/current');
  expect(await Promise.all([one.closed, two.closed])).toEqual([1009, 1001]);
  await expect(openSocket(stack.url, black.accessToken)).rejects.toThrow('401');
  expect(await outcomeOf(white.get('/me/socket'))).toBe('400 invalid_request');
});

test("a request that offers HTTP/2, as Java's client does, is still answered", async () => {
  const nickname = uniqueName();
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': '',
    'content-type': 'application/json',
  };
  const response = await new Promise((resolve, reject) =>
    request(`${stack.url}/api/players`, { method: 'POST', headers }, resolve)
      .on('error', reject)
      .end(JSON.stringify({ nickname, password: PASSWORD })),
  );
  expect(await json(response)).toMatchObject({ nickname });
});

test('the SDK follows a table to its end, for players and for a spectator', async () => {
  const table = await newTable();
  const clients = await times(3, async (index) => {
    const client = createClient({ url: stack.url });
    if (index < 2) await client.logIn({ nickname: table.players[index].nickname, password: PASSWORD });
    return client;
  });
  const lasts = await Promise.all(
    clients.map(async (client) => {
      let last;
      for await (last of client.followTable(table.id))
        if (last.toMove.includes(last.side))
          await client.makeMove({ id: table.id, turn: last.turn, move: FOOLS_MATE[last.turn] });
      return last;
    }),
  );
  expect(lasts.map(({ side, result }) => [side, result])).toEqual([
    [1, 2],
    [2, 2],
    [null, 2],
  ]);
});

test("StefaMon Live is played with one's own team against the bot, and pays", async () => {
  const nobody = await api.player();
  const start = (player) => player.post('/matches', { game: 'stefamon-live', bot: true });
  expect(await outcomeOf(start(nobody))).toBe('409 no_loadout');
  const player = await trainer(api, 1);
  const table = tableOf(api, await bodyOf(start(player), 201), [player]);
  const next = () => player.readUntil(`${table.path}/table`, ({ toMove }) => !toMove.includes(2));
  for (let seen = await next(); seen.result === null; seen = await next())
    await bodyOf(table.move(1, seen.turn, seen.legalMoves[0]), 201);
  const match = await api.anyone.read(table.path);
  expect(match).toMatchObject({
    endReason: 'rules',
    rewards: match.result === 1 ? [{ coins: '10.00' }] : [],
  });
  expect(match.sides[0].loadout.team).toHaveLength(1);
  expect((await table.verification()).verified).toBe(true);
});
