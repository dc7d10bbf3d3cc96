import { randomUUID } from 'node:crypto';
import { repeat } from '@duelog/async';
import { accountsCalls, isRefusal, STREAM_REPORT_MS } from '@duelog/contracts';
import { Runtime } from '@duelog/service-kit';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Services } from '../services/services.js';

const CHANGES_PER_REPORT = 1_000;

/** Tells accounts who has a stream here. A player may have more on other gateways, so only accounts can tell who has left. */
@Injectable()
export class StreamReports implements OnModuleDestroy {
  private readonly gatewayId = randomUUID();
  private readonly listening = new Set<string>();
  /** Each player's latest change that accounts has not taken. No stream opens while it is down, which bounds this. */
  private readonly unsent = new Map<string, number | null>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly runtime: Runtime,
    private readonly services: Services,
  ) {
    void repeat(runtime.clock, STREAM_REPORT_MS, this.stopping.signal, () => this.report());
  }

  opened(playerId: string): void {
    this.listening.add(playerId);
    this.unsent.set(playerId, null);
  }

  closedLast(playerId: string): void {
    this.listening.delete(playerId);
    this.unsent.set(playerId, this.runtime.clock.nowMs());
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async report(): Promise<void> {
    if (this.listening.size + this.unsent.size === 0) return;
    const all = [...this.unsent].map(([playerId, closedAtMs]) => ({ playerId, closedAtMs }));
    do {
      const changes = all.splice(0, CHANGES_PER_REPORT);
      const answer = await this.services.call(accountsCalls.reportStreams, {
        gatewayId: this.gatewayId,
        changes,
      });
      // The answer that was lost may have been the one that asked for every stream.
      if (isRefusal(answer)) return this.nameAllAgain();
      for (const { playerId, closedAtMs } of changes)
        if (this.unsent.get(playerId) === closedAtMs) this.unsent.delete(playerId);
      if (!answer.value.known) return this.nameAllAgain();
    } while (all.length > 0);
  }

  private nameAllAgain(): void {
    for (const playerId of this.listening) this.unsent.set(playerId, null);
  }
}
