import type { Table } from '@duelog/contracts';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { addressOf } from '../limits/rate-limits.js';
import { Problem } from '../problems/problem.js';
import { type EventStream, eventText } from '../streams/event-stream.js';
import { OpenStreams } from '../streams/open-streams.js';
import { isOver } from './tables.js';

/** Half of a gateway's streams, so that spectators cannot crowd players out. */
const MAX_SPECTATORS = 10_000;
const MAX_SPECTATORS_PER_TABLE = 2_000;
const MAX_SPECTATORS_PER_ADDRESS = 200;

/** One stream of one table. It sends the versions in order, each once. */
export class Spectator {
  /** The last version sent. */
  version = Infinity;
  /** The latest version that was offered, whether or not it was its turn. */
  latest = 0;

  constructor(readonly stream: EventStream) {}

  offer(table: Table, text = eventText('table', table, String(table.version))): void {
    this.latest = Math.max(this.latest, table.version);
    if (table.version !== this.version + 1) return;
    this.version = table.version;
    this.stream.send(text);
    if (isOver(table)) this.stream.end();
  }
}

/** Those who watch a table on this gateway. */
@Injectable()
export class Spectators {
  private readonly byMatch = new Map<string, Set<Spectator>>();
  private readonly byAddress = new Map<string, number>();
  private count = 0;

  constructor(
    private readonly streams: OpenStreams,
    private readonly runtime: Runtime,
  ) {}

  get isEmpty(): boolean {
    return this.count === 0;
  }

  add(matchId: string, reply: FastifyReply): Spectator {
    const address = addressOf(reply.request);
    const watching = this.byMatch.get(matchId) ?? new Set();
    if (this.count >= MAX_SPECTATORS || watching.size >= MAX_SPECTATORS_PER_TABLE)
      throw new Problem('unavailable', 'There is no room for another spectator. Try again shortly.');
    if (
      this.runtime.settings.DUELOG_RATE_LIMIT === 'on' &&
      (this.byAddress.get(address) ?? 0) >= MAX_SPECTATORS_PER_ADDRESS
    )
      throw new Problem(
        'rate_limited',
        `An address watches at most ${MAX_SPECTATORS_PER_ADDRESS} tables at once.`,
      );

    const spectator = new Spectator(this.streams.add(reply));
    this.byMatch.set(matchId, watching.add(spectator));
    this.tally(address, 1);
    spectator.stream.onClose(() => {
      watching.delete(spectator);
      if (watching.size === 0) this.byMatch.delete(matchId);
      this.tally(address, -1);
    });
    return spectator;
  }

  push(table: Table): void {
    const watching = this.byMatch.get(table.matchId);
    if (!watching) return;
    const text = eventText('table', table, String(table.version));
    for (const spectator of watching) spectator.offer(table, text);
  }

  private tally(address: string, change: number): void {
    const count = (this.byAddress.get(address) ?? 0) + change;
    if (count > 0) this.byAddress.set(address, count);
    else this.byAddress.delete(address);
    this.count += change;
  }
}
