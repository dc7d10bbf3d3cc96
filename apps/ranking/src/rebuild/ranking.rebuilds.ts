import { correctionRebuildId, type Rebuild, type Refusal } from '@duelog/contracts';
import { Checkpoints, Consumer, nextGeneration, Views } from '@duelog/event-log';
import { Rebuilds, Runtime, unknownRebuild } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { Serving } from '../queries/serving.js';
import { Editions } from '../views/editions.js';
import { lastAmendment } from './noted-amendments.js';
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

/** An id names a goal, not a run: many share one rebuild, and each outlives a rebuild that is killed. */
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
    return this.describe(requestedId(generation), { minGeneration: generation, amendedTo: 0 });
  }

  async progress(id: string): Promise<Rebuild | Refusal> {
    const number = Number(/\d{1,15}$/.exec(id)?.[0] ?? 0);
    if (id === correctionRebuildId(number) && (await this.mayBeInLog(number))) {
      return this.describe(id, { minGeneration: 0, amendedTo: number });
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

  /** Ranking can lag behind a correction that battles has stored. */
  private async mayBeInLog(position: number): Promise<boolean> {
    if (await this.consumer.progress.reached('battles', position, REACHED_WAIT_MS)) return true;
    return position <= (await this.runtime.eventLog.head('battles').catch(() => Infinity));
  }

  private async describe(id: string, goal: Goal): Promise<Rebuild> {
    const isNoted = await this.consumer.progress.reached('battles', goal.amendedTo, 0);
    const live = await this.checkpoints.read();
    const [edition, needed, { attempt, error }] = await Promise.all([
      this.editions.of(live.generation),
      lastAmendment(this.views, live.generation, goal.amendedTo),
      this.record.read(),
    ]);
    const meetsGoal = (generation: number, amendedTo: number) =>
      isNoted && generation >= goal.minGeneration && amendedTo >= needed;

    if (edition && meetsGoal(live.generation, edition.amendedTo)) {
      return { id, service: 'ranking', status: 'done', processed: edition.replayed, total: edition.replayed };
    }
    const { processed, total } =
      attempt && attempt.generation === live.reserved && meetsGoal(attempt.generation, attempt.amendedTo)
        ? attempt
        : { processed: 0, total: commitsAt(live) };
    return { id, service: 'ranking', status: 'running', processed, total, ...(error && { error }) };
  }
}
