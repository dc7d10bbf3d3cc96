import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { join } from 'node:path';
import { createClient } from '@duelog/client';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { PASSWORD, WAIT_TIMEOUT_MS } from '../support/api.js';
import { isolatedEnvironment, ROOT, startDuelog, startProxy, waitUntil } from '../support/index.js';

const game = 'tic-tac-toe';
const EXAMPLE = join(ROOT, 'examples/game-server');
let stack, proxy, server;

async function startServer() {
  const env = isolatedEnvironment({
    DUELOG_URL: proxy.url,
    DUELOG_REFEREE_KEY: stack.refereeKey,
    GAME_PORT: '0',
  });
  const child = spawn(process.execPath, [join(EXAMPLE, 'server.js')], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  const exited = once(child, 'exit');
  const said = (pattern) =>
    waitUntil(`the example to say ${pattern}`, WAIT_TIMEOUT_MS, () => pattern.exec(output));
  server = { said, stop: () => (child.kill(), exited) };
  server.address = `ws://${(await said(/http:\/\/(\S+)/))[1]}`;
  await said(/Following/);
}

async function connect(accessToken) {
  const socket = new WebSocket(server.address);
  const messages = on(socket, 'message');
  await once(socket, 'open');
  const send = (message) => socket.send(JSON.stringify(message));
  send({ accessToken });
  async function next(type) {
    for (;;) {
      const message = JSON.parse((await messages.next()).value[0]);
      if (message.type === type) return message;
    }
  }
  return { socket, send, next };
}

async function enter(nickname) {
  const duelog = createClient({ url: stack.url });
  await duelog.register({ nickname, password: PASSWORD });
  await duelog.logIn({ nickname, password: PASSWORD });
  const connection = await connect(await duelog.accessToken());
  await connection.next('welcome');
  return { nickname, duelog, ...connection };
}

const queue = (players) => Promise.all(players.map(({ duelog }) => duelog.openTicket({ game })));

/** The players by side, once the server has seated them. */
async function seated(players) {
  const [{ side }] = await Promise.all(players.map(({ next }) => next('table')));
  return side === 1 ? players : players.toReversed();
}

async function play(sides, cells) {
  for (const [turn, cell] of cells.entries()) {
    sides[turn % 2].send({ cell });
    await Promise.all(sides.map(({ next }) => next('table')));
  }
}

async function standingOf({ duelog, nickname }) {
  return (await duelog.getLeaderboard({ board: game, around: nickname, limit: 1 })).items[0];
}

beforeAll(async () => {
  stack = await startDuelog({ env: { DUELOG_GAMES: join(EXAMPLE, 'games.json') } });
  proxy = await startProxy(stack.url);
  await startServer();
});

afterAll(async () => {
  await server?.stop();
  await proxy?.stop();
  await stack?.stop();
});

test('a queued match is played from pairing to leaderboard', async () => {
  const players = await Promise.all(['Ada', 'Rui'].map(enter));
  await queue(players);
  const sides = await seated(players);
  sides[1].send({ cell: 0 });
  await sides[1].next('refused');
  await play(sides, [0, 3, 1, 4, 2]);
  expect(await sides[1].next('over')).toMatchObject({
    status: 'ended',
    winner: { nickname: sides[0].nickname },
  });
  expect(await Promise.all(sides.map(standingOf))).toMatchObject([
    { rank: 1, score: 1001 },
    { rank: 2, score: 999 },
  ]);
});

test('a forged token is turned away', async () => {
  const [code] = await once((await connect('forged')).socket, 'close');
  expect(code).toBe(4001);
});

test('a pairing and a result both outlast a cut feed, and a restart of Duelog', async () => {
  const players = await Promise.all(['Bea', 'Ivo'].map(enter));
  proxy.cut();
  await server.said(/Lost the feed/);
  await queue(players);
  await waitUntil('the pairing', WAIT_TIMEOUT_MS, async () => (await players[0].duelog.getTicket()).matchId);
  await stack.restart();
  proxy.mend();
  const sides = await seated(players);

  proxy.cut();
  await play(sides, [0, 3, 1, 4, 8, 5]);
  await server.said(/Following[^]*Following[^]*Lost the feed/);
  proxy.mend();
  await sides[0].next('over');
  expect(await Promise.all(sides.map(standingOf))).toMatchObject([
    { wins: 0, losses: 1 },
    { wins: 1, losses: 0 },
  ]);
});

test('a restarted game server finds its matches again', async () => {
  const players = await Promise.all(['Eva', 'Gil'].map(enter));
  await queue(players);
  const sides = await seated(players);
  await server.stop();
  await startServer();
  const again = await seated(
    await Promise.all(sides.map(async ({ duelog }) => connect(await duelog.accessToken()))),
  );
  await play(again, [0, 1, 2, 4, 3, 5, 7, 6, 8]);
  await again[0].next('over');
  expect(await standingOf(sides[0])).toMatchObject({ draws: 1, score: 1000 });
});
