// Tic-tac-toe over WebSocket. A client sends {accessToken} once, and then {cell} for each move.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { Referee } from './referee.js';

const MAX_MESSAGE_BYTES = 4_096;
const MAX_BACKLOG_BYTES = 65_536;
const GREETING_TIMEOUT_MS = 60_000;
const CLOSE = { badToken: 4001, replaced: 4002, tryAgain: 1013 };

const {
  DUELOG_URL: url = 'http://127.0.0.1:8080',
  DUELOG_REFEREE_KEY: key,
  GAME_PORT = '3000',
} = process.env;
if (!key) {
  console.error('Set DUELOG_REFEREE_KEY. `duelog keys` prints it.');
  process.exit(1);
}

const read = (path) => readFileSync(new URL(path, import.meta.url));
const FILES = new Map([
  ['/', ['text/html', read('public/index.html')]],
  ['/page.js', ['text/javascript', read('public/page.js')]],
  ['/duelog-client.js', ['text/javascript', read(import.meta.resolve('duelog/client'))]],
  ['/settings.json', ['application/json', JSON.stringify({ url })]],
]);

const sockets = new Map();
const referee = new Referee({ url, key }, (playerId, message) => {
  const socket = sockets.get(playerId);
  if (socket?.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
  else socket?.send(JSON.stringify(message));
});

function parse(data) {
  try {
    return JSON.parse(data) ?? {};
  } catch {
    return {};
  }
}

async function greet(socket, accessToken) {
  const player = await referee.identify(accessToken);
  if (!player) return socket.close(CLOSE.badToken, 'Log in again.');
  if (socket.readyState !== socket.OPEN) return;
  sockets.get(player.id)?.close(CLOSE.replaced, 'You are playing in another window.');
  sockets.set(player.id, socket);
  socket.on('close', () => sockets.get(player.id) === socket && sockets.delete(player.id));
  socket.on('message', (data) => referee.play(player.id, parse(data).cell).catch(console.error));
  socket.send(JSON.stringify({ type: 'welcome', nickname: player.nickname }));
  referee.showTable(player.id);
}

const server = createServer((request, response) => {
  const [type, content] = FILES.get(request.url) ?? ['text/plain'];
  response.writeHead(content ? 200 : 404, { 'content-type': `${type}; charset=utf-8` }).end(content);
});

new WebSocketServer({ server, maxPayload: MAX_MESSAGE_BYTES }).on('connection', (socket) => {
  const impatience = setTimeout(() => socket.terminate(), GREETING_TIMEOUT_MS);
  socket.on('error', () => socket.terminate());
  socket.once('message', (data) => {
    clearTimeout(impatience);
    greet(socket, parse(data).accessToken).catch(() =>
      socket.close(CLOSE.tryAgain, 'Duelog does not answer.'),
    );
  });
});

server.listen(Number(GAME_PORT), '127.0.0.1', () =>
  console.log(`Tic-tac-toe is at http://127.0.0.1:${server.address().port}`),
);
await referee.followMatches();
