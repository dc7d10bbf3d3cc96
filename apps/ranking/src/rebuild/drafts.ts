import { type LogName, sourcesOf } from '@duelog/contracts';
import { Checkpoints, Consumer, Views } from '@duelog/event-log';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { Editions } from '../views/editions.js';
import { storedGeneration } from '../views/generation.js';
import { readProgress } from '../views/progress.view.js';
import { commitsAt } from './replay.js';

const CATCH_UP_WAIT_MS = 1_000;

export type DraftState = 'behind' | 'uncorrected' | 'whole';

/**
 * On a first start, and when the views' version is raised, the live view fills a generation from empty. That
 * draft is whole once it has reached the ends of the logs, unless it has had to leave an amendment to a rebuild.
 */
@Injectable()
export class Drafts {
  private inspection?: { generation: number; state: Promise<DraftState> };

  constructor(
    private readonly runtime: Runtime,
    private readonly views: Views,
    private readonly consumer: Consumer,
    private readonly checkpoints: Checkpoints,
    private readonly editions: Editions,
  ) {}

  /** Gives a whole draft its edition. Callers at the same time share the work. */
  inspect(generation: number): Promise<DraftState> {
    if (this.inspection?.generation !== generation) {
      const state = this.stateOf(generation).finally(() => (this.inspection = undefined));
      this.inspection = { generation, state };
    }
    return this.inspection.state;
  }

  private async stateOf(generation: number): Promise<DraftState> {
    const reached = await Promise.all(sourcesOf('ranking').map((source) => this.hasReachedEndOf(source)));
    const isSameReplay = this.views.generation === generation;
    if (reached.includes(false) || this.consumer.progress.replaying || !isSameReplay) return 'behind';
    if ((await readProgress(storedGeneration(this.views, generation))).pendingFrom !== null)
      return 'uncorrected';

    const replayed = commitsAt(await this.checkpoints.read());
    await this.editions.save(generation, { replayed }, '$setOnInsert');
    return 'whole';
  }

  private hasReachedEndOf(source: LogName): Promise<boolean> {
    return this.runtime.eventLog.head(source).then(
      (head) => this.consumer.progress.reached(source, head, CATCH_UP_WAIT_MS),
      // The consumer reports a log that is out of reach.
      () => false,
    );
  }
}
