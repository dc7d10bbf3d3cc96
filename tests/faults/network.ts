import { LOOPBACK } from '@duelog/local-stack';
import { type Link, startProxy } from '../support/loopback-proxy.js';

/** A link, and the port of the server that it leads to. */
type Match = (link: Link, port: number) => boolean;
type Rule = (link: Link, port: number, answer?: Buffer) => Promise<void> | void;

/** The proxies in front of a rig's servers. All traffic passes here, that between MongoDB's members too. */
export class Network {
  /** The servers' own ports: MongoDB's in the order of its members. */
  readonly ports = { mongodb: [] as number[], kafka: [] as number[] };
  private readonly proxies: { stop(): Promise<void> }[] = [];
  private readonly rules = new Set<Rule>();

  /** For the `proxy` option of a server. */
  proxyFor(server: keyof Network['ports']) {
    return async (port: number) => {
      this.ports[server].push(port);
      const proxy = await startProxy(`tcp://${LOOPBACK}:${port}`, async (link, answer) => {
        for (const rule of this.rules) await rule(link, port, answer);
      });
      this.proxies.push(proxy);
      return proxy.port;
    };
  }

  /** Calls the rule before anything passes. Gives the way to remove it. */
  watch(rule: Rule): () => void {
    this.rules.add(rule);
    return () => void this.rules.delete(rule);
  }

  /** Lets nothing through on the links that match, and tells neither end, as a partition does. */
  hold(matches: Match) {
    const held = new Set<Link>();
    let letThrough: () => void;
    const released = new Promise<void>((resolve) => (letThrough = resolve));
    const remove = this.watch((link, port) => {
      if (!matches(link, port)) return undefined;
      held.add(link);
      return released;
    });
    return {
      held,
      /** What was held arrives late, or else is lost with its connections. */
      release({ lose = false } = {}) {
        remove();
        if (lose) for (const link of held) link.drop();
        letThrough();
      },
    };
  }

  async stop(): Promise<void> {
    await Promise.all(this.proxies.map((proxy) => proxy.stop()));
  }
}
