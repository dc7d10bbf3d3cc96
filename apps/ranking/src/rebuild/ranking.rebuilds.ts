import {
  correctionRebuildId,
  type LogName,
  mergeRebuildId,
  type Rebuild,
  type Refusal,
} from '@duelog/contracts';
import { Checkpoints, Consumer, nextGeneration, Views } from '@duelog/event-log';
import { Rebuilds, Runtime, unknownRebuild } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { Serving } from '../queries/serving.js';
import { amendmentsView } from '../views/amendments.view.js';
import { Editions } from '../views/editions.js';
import { storedGeneration } from '../views/generation.js';
import { readProgress } from '../views/progress.view.js';
import { RebuildRecord } from './rebuild-record.js';
import { commitsAt } from './replay.js';

const REACHED_WAIT_MS = 250;

/** What a rebuild's id asks of the serving generation. */
interface Goal {
  minGeneration: number;
  /** A position in battles' log. */
  amendedTo: number;
}

const requestedId = (generation: number) => `ranking-${generation}`;

/** An id names a goal, not a run: most are met in place, many share one rebuild, and each outlives one that is killed. */
@Injectable()
export class RankingRebuilds extends Rebuilds {
  constructor(
    private readonly runtime: Runtime,
    private readonly views: Views,
    private readonly checkpoints: Checkpoints,
    private readonly consumer: Consumer,
    private readonly editions: Editions,
    private readonly record: RebuildRecord,
    private readonly serving: Serving,
  ) {
    super();
  }

  async start(): Promise<Rebuild> {
    const generation = nextGeneration(await this.checkpoints.read());
    await this.record.request(generation);
    this.consumer.stir();
    return this.describe(requestedId(generation), { minGeneration: generation, amendedTo: 0 });
  }

  async progress(id: string): Promise<Rebuild | Refusal> {
    const number = Number(/\d{1,15}$/.exec(id)?.[0] ?? 0);
    if (id === correctionRebuildId(number) && (await this.mayBeInLog('battles', number))) {
      return this.describe(id, { minGeneration: 0, amendedTo: number });
    }
    if (id === mergeRebuildId(number) && (await this.mayBeInLog('accounts', number))) {
      return this.describe(id, { minGeneration: 0, amendedTo: await this.positionOfMerge(number) });
    }
    // The first generation is the live view's own.
    if (number > 1 && id === requestedId(number) && number <= ((await this.record.read()).requested ?? 0)) {
      return this.describe(id, { minGeneration: number, amendedTo: 0 });
    }
    return unknownRebuild();
  }

  override async isAwaited(): Promise<boolean> {
    // The stored generation, as for a query: the consumer learns of a switch a moment after it is done.
    return !(await this.serving.isWhole((await this.checkpoints.read()).generation));
  }

  /** Ranking can lag behind a change that has been stored. */
  private async mayBeInLog(log: LogName, position: number): Promise<boolean> {
    if (await this.consumer.progress.reached(log, position, REACHED_WAIT_MS)) return true;
    return position <= (await this.runtime.eventLog.head(log).catch(() => Infinity));
  }

  /** Out of reach, until battles has followed accounts' decision and ranking has noted that. */
  private async positionOfMerge(decidedAt: number): Promise<number> {
    const row = await this.views
      .collection(amendmentsView)
      .findOne({ setsRules: true, 'events.data.decidedAt': decidedAt }, { sort: { _id: -1 } });
    return row?._id ?? Infinity;
  }

  private async describe(id: string, goal: Goal): Promise<Rebuild> {
    const isNoted = await this.consumer.progress.reached('battles', goal.amendedTo, 0);
    const live = await this.checkpoints.read();
    const [edition, { pendingFrom }, { attempt, error }] = await Promise.all([
      this.editions.of(live.generation),
      readProgress(storedGeneration(this.views, live.generation)),
      this.record.read(),
    ]);
    const isApplied = isNoted && goal.amendedTo < (pendingFrom ?? Infinity);
    if (edition && isApplied && live.generation >= goal.minGeneration) {
      return { id, service: 'ranking', status: 'done', processed: edition.replayed, total: edition.replayed };
    }
    const { processed, total } =
      attempt &&
      attempt.generation === live.reserved &&
      attempt.generation >= Math.max(goal.minGeneration, live.generation + 1)
        ? attempt
        : { processed: 0, total: commitsAt(live) };
    return { id, service: 'ranking', status: 'running', processed, total, ...(error && { error }) };
  }
}
