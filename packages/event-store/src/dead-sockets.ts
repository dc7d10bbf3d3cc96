import type { Socket } from 'node:net';
import type { mongo } from 'mongoose';

// If a socket dies just before a command is written to it, MongoDB's driver (7.9) waits for it to drain, for ever,
// and no timeout applies. A failover does that now and then, and whoever awaits the command falls silent.

interface DriverConnection {
  socket: Socket;
  cleanup: (this: DriverConnection, error: Error) => void;
}

/** The driver does not export its class of connections, but each of its pools knows it. */
interface ConnectedClient {
  topology: {
    s: { servers: Map<string, { pool: { options: { connectionType: { prototype: DriverConnection } } } }> };
  };
}

let isMended = false;

/** Makes a connection that closes wake such a command, which is then retried or fails as any other. */
export function wakeOnDeadSockets(client: mongo.MongoClient): void {
  const [server] = (client as unknown as ConnectedClient).topology.s.servers.values();
  if (isMended || !server) return;
  isMended = true;
  const { prototype } = server.pool.options.connectionType;
  const { cleanup } = prototype;
  prototype.cleanup = function (error) {
    cleanup.call(this, error);
    setImmediate(() => this.socket.emit('drain'));
  };
}
