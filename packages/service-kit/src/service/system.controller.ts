import {
  causedBy,
  type InputOf,
  type LogName,
  logsOf,
  refuse,
  subscribedTypes,
  systemCalls,
} from '@duelog/contracts';
import { searchEvents } from '@duelog/event-store';
import { Controller } from '@nestjs/common';
import { Rebuilds } from './rebuilds.js';
import { REBUILDING, ServiceParts } from './service-parts.js';
import { Answers } from './transport.js';

@Controller()
export class SystemController {
  constructor(
    private readonly parts: ServiceParts,
    private readonly rebuilds: Rebuilds,
  ) {}

  /**
   * Applying a position may have made commits here. The heads in the answer cover them, and the service's own views
   * hold them too, so the gateway can go on to whoever else reads its logs.
   */
  @Answers(systemCalls.reached)
  async reached({ source, position, waitMs }: InputOf<typeof systemCalls.reached>) {
    const deadlineMs = Date.now() + waitMs;
    const {
      name,
      consumer: { progress },
    } = this.parts;
    await this.learnOf(source, position);
    if (!(await progress.reached(source, position, waitMs))) return null;

    const caused = causedBy(name, subscribedTypes(name, source));
    for (const log of logsOf(name).filter((log) =>
      subscribedTypes(name, log).some((type) => caused.includes(type)),
    )) {
      if (!(await progress.reached(log, this.parts.heads()[log] ?? 0, deadlineMs - Date.now()))) return null;
    }
    return this.parts.head ?? 0;
  }

  @Answers(systemCalls.events)
  events(search: InputOf<typeof systemCalls.events>) {
    const log = this.parts.ownLog(search.log);
    return log
      ? searchEvents(log.connection, search)
      : refuse('not_found', `${this.parts.name} has no such log.`);
  }

  @Answers(systemCalls.status)
  async status() {
    const status = await this.parts.checkedStatus();
    const isAwaited = status.problems.length === 0 && (await this.rebuilds.isAwaited());
    return isAwaited ? { ...status, problems: [REBUILDING] } : status;
  }

  @Answers(systemCalls.rebuild)
  rebuild() {
    return this.rebuilds.start();
  }

  @Answers(systemCalls.rebuildProgress)
  rebuildProgress({ id }: InputOf<typeof systemCalls.rebuildProgress>) {
    return this.rebuilds.progress(id);
  }

  /** Another replica may have appended it. */
  private async learnOf(source: LogName, position: number): Promise<void> {
    const log = this.parts.ownLog(source);
    if (log && position > log.head.position) await log.refreshHead();
  }
}
