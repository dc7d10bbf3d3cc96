import type { PlayerEvents, Table } from '@duelog/contracts';
import type { Language } from '@duelog/game-kit';
import type { FastifyReply } from 'fastify';
import type { PlayerCaller } from '../callers/caller.js';
import { MAX_BACKLOG_BYTES, type Stream } from './event-stream.js';

/** The logs that a player's pushes come from, and a position in each. */
export type Positions = Record<'matchmaking' | 'battles', number>;

export interface Origin {
  source: keyof Positions;
  position: number;
}

/** One stream of one player. Pushes that arrive while its opening state is being read wait their turn. */
export class Subscriber {
  /** The state holds everything up to here. */
  private covered?: Positions;
  private early: { origin?: Origin; text: string }[] = [];
  private earlyBytes = 0;
  private lastTable?: Table;

  constructor(
    readonly stream: Pick<Stream, 'frame' | 'begin' | 'send' | 'end'>,
    readonly caller: PlayerCaller,
    readonly language: Language,
  ) {}

  begin(reply: FastifyReply, state: PlayerEvents['state'], covered: Positions): void {
    this.covered = covered;
    this.stream.begin(reply, this.stream.frame('state', state));
    for (const { origin, text } of this.early.splice(0)) this.deliver(origin, text);
  }

  /** A push with no `origin` tells of something that the opening state does not hold. */
  push<Name extends keyof PlayerEvents>(
    origin: Origin | undefined,
    name: Name,
    data: PlayerEvents[Name],
  ): void {
    this.deliver(origin, this.stream.frame(name, data));
  }

  /** The table that a stream opens with can cross with the pushes. Only the newer goes out. */
  pushTable(table: Table): void {
    if (this.lastTable?.matchId === table.matchId && this.lastTable.version >= table.version) return;
    this.lastTable = table;
    this.deliver(undefined, this.stream.frame('table', table));
  }

  private deliver(origin: Origin | undefined, text: string): void {
    if (this.covered) {
      if (!origin || origin.position > this.covered[origin.source]) this.stream.send(text);
      return;
    }
    this.earlyBytes += text.length;
    if (this.earlyBytes > MAX_BACKLOG_BYTES) this.stream.end();
    else this.early.push({ origin, text });
  }
}
