import { once } from 'node:events';
import { waitUntil } from '@duelog/local-stack';
import WebSocket from 'ws';
import { type Api, bodyOf, type Player, uniqueName, WAIT_TIMEOUT_MS } from './api.js';

/** The referee seats two players, the first as side 1. */
export async function seat(api: Api, game: string, players: Player[], pool?: string) {
  const ids = players.map(({ id }) => id);
  return tableOf(api, await bodyOf(api.referee.post('/matches', { game, pool, players: ids }), 201), players);
}

/** A hosted match's routes. A side is 1 or 2, and no side is a spectator. */
export function tableOf(api: Api, match, players: Player[]) {
  const path = `/matches/${match.id}`;
  const as = (side?: number) => (side ? players[side - 1] : api.anyone);
  return {
    ...match,
    path,
    players,
    read: (side?: number, query = '') => as(side).read(`${path}/table${query}`),
    move: (side: number, turn: number, move: unknown) => as(side).post(`${path}/moves`, { turn, move }),
    offer: (side: number) => as(side).put(`${path}/draw-offer`),
    decline: (side: number) => as(side).delete(`${path}/draw-offer`),
    resign: (side: number) => as(side).post(`${path}/resignation`),
    rematch: (side: number) => as(side).post(`${path}/rematch`),
    ended: () => api.anyone.readUntil(path, ({ status }) => status !== 'playing'),
    verification: () => api.anyone.read(`${path}/verification`),
  };
}

/** A player of tests/fixtures/vault-game.js. */
export async function keeper(api: Api, secret = uniqueName('secret')) {
  const player = await api.player();
  const profile = await bodyOf(player.post('/me/games/vault/actions/hide', { secret }));
  return { ...player, secret, profile };
}

export async function openSocket(url: string, token?: string, query = '') {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/me/socket${query}`, { headers });
  const messages = [];
  socket.on('message', (bytes) => messages.push(JSON.parse(String(bytes))));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const heard = (isIt) => waitUntil(String(isIt), WAIT_TIMEOUT_MS, () => messages.find(isIt));
  return {
    socket,
    messages,
    closed,
    heard,
    ask(message: object) {
      const id = uniqueName();
      socket.send(JSON.stringify({ id, ...message }));
      return heard((answer) => answer.id === id);
    },
  };
}
