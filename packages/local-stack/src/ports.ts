import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { StackError } from './stack-error.js';

export const LOOPBACK = '127.0.0.1';

// Below the range that systems lend to outgoing connections, so a server that restarts finds its port free.
const FIRST_PORT = 15_000;
const LAST_PORT = 32_000;
const MAX_ATTEMPTS = 200;

// A port is free for a while after it is picked, until its server has started.
const picked = new Set<number>();

/** Why nothing can listen on the port (`EADDRINUSE`, `EACCES`…), or undefined if it is free. */
export async function portObstacle(port: number, host = LOOPBACK): Promise<string | undefined> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    return (error as NodeJS.ErrnoException).code ?? 'unknown';
  }
  await once(server.close(), 'close');
  return undefined;
}

export async function freePort(host = LOOPBACK): Promise<number> {
  let obstacle;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const port = randomInt(FIRST_PORT, LAST_PORT);
    if (picked.has(port)) continue;
    picked.add(port);
    obstacle = await portObstacle(port, host);
    if (!obstacle) return port;
  }
  throw new StackError(`Found no free port on ${host} from ${FIRST_PORT} to ${LAST_PORT} (${obstacle}).`);
}
