import { IncomingMessage, type Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

const heads = new WeakMap<IncomingMessage, Buffer>();

/**
 * Once a server listens for upgrades, Node hands it every request that offers one, body unread. Java's client offers
 * HTTP/2 on ordinary requests, so these say that they are upgrades only if they ask for a WebSocket.
 */
export class Request extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.method === 'GET' && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** Sends a WebSocket's opening request the way of any other: through the router, the guard and the limits. */
export function routeUpgrades(server: Server): void {
  server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    heads.set(request, head);
    socket.on('error', () => socket.destroy());
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    try {
      response.assignSocket(socket);
    } catch {
      // It was pipelined behind a request that is still being answered.
      return socket.destroy();
    }
    response.once('finish', () => socket.destroySoon());
    server.emit('request', request, response);
  });
}

/** What was read beyond a WebSocket's opening request, or undefined for any other request. */
export function upgradeHeadOf(request: IncomingMessage): Buffer | undefined {
  return heads.get(request);
}
