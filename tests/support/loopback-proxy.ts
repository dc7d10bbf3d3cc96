import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { LOOPBACK } from '@duelog/local-stack';

/** A TCP proxy in front of a local server, whose connections a test can cut. */
export async function startProxy(targetUrl: string) {
  const sockets = new Set<Socket>();
  let isCut = false;

  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(new URL(targetUrl).port), LOOPBACK);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => to.destroy());
      from.on('close', () => sockets.delete(from)).pipe(to);
    }
  });
  await once(server.listen(0, LOOPBACK), 'listening');

  /** Drops every connection, and refuses new ones until mended. */
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    cut,
    mend: () => void (isCut = false),
    async stop() {
      cut();
      await once(server.close(), 'close');
    },
  };
}
