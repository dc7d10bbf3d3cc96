import { systemCalls } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Answers, type InputOf } from '../calls/answers.decorator.js';
import { Rebuilds } from './rebuilds.js';
import { REBUILDING, ServiceParts } from './service-parts.js';

@Controller()
export class SystemController {
  constructor(
    private readonly parts: ServiceParts,
    private readonly rebuilds: Rebuilds,
  ) {}

  /**
   * Applying a position may have made commits here. The head that it gives covers them, and the service's own
   * views hold them too, so the gateway can go on to whoever reads this log.
   */
  @Answers(systemCalls.reached)
  async reached({ source, position, waitMs }: InputOf<typeof systemCalls.reached>) {
    const deadlineMs = Date.now() + waitMs;
    const { consumer, store } = this.parts;
    // Another replica may have appended it.
    if (source === store?.source && position > store.log.head.position) await store.log.refreshHead();
    if (!(await consumer.reached(source, position, waitMs))) return null;
    if (!store) return 0;
    const head = source === store.source ? position : store.log.head.position;
    return (await consumer.reached(store.source, head, deadlineMs - Date.now())) ? head : null;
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
}
