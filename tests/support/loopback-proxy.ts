import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { LOOPBACK } from '@duelog/local-stack';

/** One connection through a proxy. */
export interface Link {
  /** The first bytes that the caller sent. */
  greeting?: Buffer;
  /** What it has sent since an answer. */
  request?: Buffer;
  drop(): void;
}

/** Is told of everything before it passes, a link's end too, and can hold it up. An answer comes with its bytes. */
export type Inspector = (link: Link, answer?: Buffer) => Promise<void> | void;

/** A TCP proxy in front of a local server, whose connections a test can cut, watch or hold up. */
export async function startProxy(targetUrl: string, inspect: Inspector = () => undefined) {
  const links = new Set<Link>();
  let isCut = false;

  const server = createServer({ noDelay: true }, (near) => {
    if (isCut) return void near.destroy();
    const far = connect({ port: Number(new URL(targetUrl).port), host: LOOPBACK, noDelay: true });
    const link: Link = { drop: () => [near, far].forEach((socket) => socket.destroy()) };
    let isAnswered = true;
    const onRequest = (bytes?: Buffer) => {
      link.greeting ??= bytes;
      if (bytes)
        [link.request, isAnswered] = [isAnswered ? bytes : Buffer.concat([link.request, bytes]), false];
      return inspect(link);
    };
    const onAnswer = (bytes?: Buffer) => {
      isAnswered = true;
      return inspect(link, bytes);
    };
    links.add(link);
    void Promise.all([forward(near, far, onRequest), forward(far, near, onAnswer)]).then(() =>
      links.delete(link),
    );
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;

  /** Drops every connection, and refuses new ones until mended. */
  const cut = () => {
    isCut = true;
    for (const link of links) link.drop();
  };
  return {
    port,
    url: `http://${LOOPBACK}:${port}`,
    cut,
    mend: () => void (isCut = false),
    async stop() {
      cut();
      await once(server.close(), 'close');
    },
  };
}

async function forward(from: Socket, to: Socket, before: (bytes?: Buffer) => Promise<void> | void) {
  // A broken socket ends like a closed one.
  from.on('error', () => undefined);
  const chunks = from[Symbol.asyncIterator]();
  for (;;) {
    const { value: bytes } = await chunks.next().catch(() => ({ value: undefined }));
    await before(bytes);
    if (!bytes) return to.destroySoon();
    await new Promise((sent) => to.write(bytes, sent));
  }
}
