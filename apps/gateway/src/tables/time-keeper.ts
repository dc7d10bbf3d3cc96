import { pause } from '@duelog/async';
import { accountsCalls, isRefusal, tableCalls } from '@duelog/contracts';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Services } from '../services/services.js';

const PULSE_MS = 250;
const IDLE_PULSE_MS = 500;

/**
 * Shows battles, several times a second, that a move would get through: past this gateway, and past accounts, which
 * checks the login. When the pulses stop, so do the tables' clocks.
 */
@Injectable()
export class TimeKeeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();

  constructor(private readonly services: Services) {}

  onApplicationBootstrap(): void {
    void this.keepTime(this.stopping.signal);
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async keepTime(signal: AbortSignal): Promise<void> {
    let hasTables = false;
    while (!signal.aborted) {
      hasTables = await this.pulse(hasTables);
      await pause(hasTables ? PULSE_MS : IDLE_PULSE_MS, signal);
    }
  }

  /** Gives whether any table is open. While none is, it spares accounts. */
  private async pulse(hasTables: boolean): Promise<boolean> {
    const takesMoves =
      hasTables && !isRefusal(await this.services.call(accountsCalls.keepPresent, { logins: [] }));
    const answer = await this.services.call(tableCalls.keepTime, { takesMoves });
    return !isRefusal(answer) && answer.value.hasTables;
  }
}
