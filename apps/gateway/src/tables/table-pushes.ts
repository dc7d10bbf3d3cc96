import { retryForever } from '@duelog/async';
import { type TableChange, tableCalls } from '@duelog/contracts';
import { Runtime } from '@duelog/service-kit';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Services } from '../services/services.js';
import { Statuses } from '../services/statuses.js';
import { Subscribers } from '../streams/subscribers.js';
import { Spectators } from './spectators.js';
import { isOver, Tables } from './tables.js';

/** Hands each change at a table to its players' streams and to its spectators. */
@Injectable()
export class TablePushes implements OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readTo?: number;

  constructor(
    private readonly runtime: Runtime,
    private readonly services: Services,
    private readonly statuses: Statuses,
    private readonly subscribers: Subscribers,
    private readonly spectators: Spectators,
    private readonly tables: Tables,
  ) {}

  /** Call it with a stream added, and before reading its first table. Every later change is then pushed. */
  async start(): Promise<void> {
    if (this.readTo !== undefined) return;
    const head = await this.statuses.headOf('moves');
    if (this.readTo !== undefined) return;
    this.readTo = head;
    void retryForever(
      this.stopping.signal,
      () => this.follow(),
      (err) => this.runtime.logger.debug({ service: 'gateway', err }, 'Tables must wait'),
    );
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  /** It ends when nobody listens any more. */
  private async follow(): Promise<void> {
    while (!this.stopping.signal.aborted && !(this.subscribers.isEmpty && this.spectators.isEmpty)) {
      const { changes, readTo } = await this.services.ask(tableCalls.changes, { after: this.readTo! });
      this.readTo = readTo;
      for (const change of changes) {
        // It is its table's last change, so it can wait without holding up any other.
        if (isOver(change.tables[0]))
          void this.tables.endingShows(change.position).then(() => this.push(change));
        else this.push(change);
      }
    }
    this.readTo = undefined;
  }

  private push({ playerIds, tables: [spectators, ...sides] }: TableChange): void {
    for (const [index, table] of sides.entries())
      for (const subscriber of this.subscribers.of(playerIds[index] ?? null)) subscriber.pushTable(table);
    this.spectators.push(spectators);
  }
}
