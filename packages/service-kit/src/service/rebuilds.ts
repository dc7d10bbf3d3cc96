import { type Backend, type Rebuild, type Refusal, refuse } from '@duelog/contracts';
import type { Consumer } from '@duelog/event-log';

/** How a service rebuilds its views when the operator asks. */
export abstract class Rebuilds {
  abstract start(): Promise<Rebuild>;
  abstract progress(id: string): Promise<Rebuild | Refusal>;

  /** True while the views are not fit to serve, for a reason that their consumer cannot see. */
  isAwaited(): Promise<boolean> {
    return Promise.resolve(false);
  }
}

export function unknownRebuild(): Refusal {
  return refuse('not_found', 'No rebuild has this id.');
}

/** The plain way: the service stops answering, and replays its sources into empty views. */
export class StoppedRebuilds extends Rebuilds {
  constructor(
    private readonly service: Backend,
    private readonly consumer: Consumer,
  ) {
    super();
  }

  async start(): Promise<Rebuild> {
    const { consumer } = this;
    // A repeated request joins the replay that is running, rather than make the service's pause longer.
    return this.describe(
      consumer.progress.replaying ? consumer.progress.replay.generation : await consumer.rebuildViews(),
    );
  }

  async progress(id: string): Promise<Rebuild | Refusal> {
    await this.consumer.refresh();
    const generation = Number(/^[a-z]+-([1-9]\d*)$/.exec(id)?.[1]);
    return generation <= this.consumer.progress.replay.generation
      ? this.describe(generation)
      : unknownRebuild();
  }

  private describe(generation: number): Rebuild {
    const { service, consumer } = this;
    const { processed, total } = consumer.progress.replay;
    return {
      id: `${service}-${generation}`,
      service,
      status: consumer.progress.replaying ? 'running' : 'done',
      processed,
      total,
    };
  }
}
