// Two players at a table of the game `count`, over WebSockets, on either server.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { freePort, LOOPBACK } from '@duelog/local-stack';
import WebSocket from 'ws';
import type { Duelog } from '../rig/duelog.js';
import { bearing } from '../rig/load.js';
import { startNode } from '../rig/node-process.js';
import type { Player } from '../rig/players.js';
import type { Rig } from '../rig/rig.js';
import { boardgameIo } from '../rig/rivals.js';

/** Tells that one of the players has been sent the state with this count. */
export type OnState = (count: number) => void;

export interface Seats {
  /** Begins a new match. Gives the way to make the move of a turn. */
  begin(): Promise<(turn: number) => void>;
  end(): Promise<unknown>;
}

export async function seatsAtDuelog(
  rig: Rig,
  { url, api, refereeKey }: Duelog,
  pair: Player[],
  onState: OnState,
): Promise<Seats> {
  let matchId: string | undefined;
  async function connect({ token }: Player) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/api/me/socket`, { headers: bearing(token) });
    rig.atEnd(() => socket.terminate());
    socket.on('message', (bytes: Buffer) => {
      const { type, data } = JSON.parse(String(bytes)) as {
        type: string;
        data: { matchId: string; view: { count: number } };
      };
      assert.notEqual(type, 'problem', JSON.stringify(type === 'problem' && data));
      if (type === 'table' && data.matchId === matchId) onState(data.view.count);
    });
    await once(socket, 'open');
    return socket;
  }
  const sockets = await Promise.all(pair.map(connect));
  return {
    async begin() {
      const players = pair.map(({ id }) => id);
      matchId = (await api.post<{ id: string }>('/matches', { game: 'count', players }, refereeKey)).id;
      return (turn) => sockets[turn % 2]!.send(JSON.stringify({ type: 'move', matchId, turn, move: 1 }));
    },
    end() {
      const path = `/matches/${matchId}/resignation`;
      matchId = undefined;
      return api.post(path, undefined, pair[0]!.token);
    },
  };
}

interface SocketIo {
  on(event: 'update', listener: (matchId: string, state: { G: { count: number } }) => void): void;
  once(event: 'sync', listener: () => void): void;
  emit(event: string, ...parts: unknown[]): void;
  close(): void;
}

/** Its protocol is spoken directly: its own client would run the game again, on the cores that the server needs. */
export async function startBoardgameIo(rig: Rig) {
  const settings = {
    HOST: LOOPBACK,
    PORT: String(await freePort()),
    INSTALLED_AT: await boardgameIo(),
    NODE_ENV: 'production',
  };
  const server = await startNode(rig, 'bench/tables/boardgame-io-server.js', [], settings);
  const { io } = createRequire(settings.INSTALLED_AT)('socket.io-client') as {
    io: (url: string, options: object) => SocketIo;
  };

  function seats(onState: OnState): Seats {
    const sockets = [0, 1].map(() =>
      io(`http://${LOOPBACK}:${settings.PORT}/count`, { transports: ['websocket'], forceNew: true }),
    );
    for (const socket of sockets) {
      rig.atEnd(() => socket.close());
      socket.on('update', (_matchId, { G }) => onState(G.count));
    }
    return {
      async begin() {
        const matchId = randomUUID();
        for (const [side, socket] of sockets.entries()) {
          socket.emit('sync', matchId, String(side), undefined, 2);
          await new Promise<void>((resolve) => socket.once('sync', resolve));
        }
        return (turn) => {
          const playerID = String(turn % 2);
          const action = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID } };
          sockets[turn % 2]!.emit('update', action, turn, matchId, playerID);
        };
      },
      end: () => Promise.resolve(),
    };
  }
  return { processes: { 'boardgame.io': server }, seats };
}
