import { type Checkpoint, Checkpoints, Consumer, Views } from '@duelog/event-log';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { Editions } from '../views/editions.js';
import { storedGeneration } from '../views/generation.js';
import { readProgress } from '../views/progress.view.js';
import { VIEWS_VERSION } from '../views/ranking.views.js';

import type { Attempt } from './rebuild-record.js';
import { commitsAt, Replay } from './replay.js';

/** The live view waits for a rebuild's last commits, so they must be few. */
const MAX_COMMITS_UNDER_LOCK = 2_000;

/** The live view has applied a correction that the replay could not. To switch would undo it, so another replay must follow. */
class Outrun extends Error {}

/**
 * Builds a generation beside the serving one, and switches to it. Each build has a generation of its own and
 * only the latest can switch, so a builder that was given up for dead harms nothing when it wakes.
 */
@Injectable()
export class Builder {
  private current?: { replay: Replay; attempt: Omit<Attempt, 'processed'> };

  constructor(
    private readonly runtime: Runtime,
    private readonly views: Views,
    private readonly checkpoints: Checkpoints,
    private readonly consumer: Consumer,
    private readonly editions: Editions,
  ) {}

  get attempt(): Attempt | undefined {
    return this.current && { ...this.current.attempt, processed: this.current.replay.processed };
  }

  async build(signal: AbortSignal): Promise<void> {
    const start = await this.checkpoints.reserve(VIEWS_VERSION);
    if (!start?.reserved) return;
    const { generation: serving, reserved: generation } = start;
    await this.views.dropGenerations((other) => serving < other && other < generation);

    const { views, runtime } = this;
    const mendRows = runtime.settings.DUELOG_MEND_ROWS;
    const replay = new Replay({ eventLog: runtime.eventLog, views, generation, mendRows, signal });
    const attempt = { generation, total: commitsAt(start) };
    const advanceTo = (live: Checkpoint) => {
      attempt.total = commitsAt(live);
      return replay.advanceTo(live);
    };

    this.current = { replay, attempt };
    try {
      await replay.fill(start);
      await this.closeIn(replay, advanceTo);
      await this.checkpoints.switchTo(generation, async (live) => {
        await advanceTo(live);
        const { pendingFrom } = await readProgress(storedGeneration(views, serving));
        if ((replay.progress.pendingFrom ?? Infinity) < (pendingFrom ?? Infinity)) throw new Outrun();
        await this.editions.save(generation, { replayed: replay.processed }, '$set');
      });
      await this.consumer.refresh();
    } catch (error) {
      if (!(error instanceof Outrun)) throw error;
    } finally {
      this.current = undefined;
      await replay.close();
      await this.dropIfOvertaken(generation);
    }
  }

  /** A replay is quicker than the live view, so each round leaves less to do. */
  private async closeIn(replay: Replay, advanceTo: (live: Checkpoint) => Promise<void>): Promise<void> {
    for (let behind = Infinity; behind > MAX_COMMITS_UNDER_LOCK;) {
      const live = await this.checkpoints.read();
      behind = commitsAt(live) - replay.processed;
      await advanceTo(live);
    }
  }

  /** Its successor has dropped it already, but later writes will have brought parts of it back. */
  private async dropIfOvertaken(own: number): Promise<void> {
    const { generation, reserved } = await this.checkpoints.read();
    if (own !== generation && own !== reserved) await this.views.dropGenerations((other) => other === own);
  }
}
