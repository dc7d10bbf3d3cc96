import { Checkpoints, Consumer, Views } from '@duelog/event-log';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { EDITION_ID, editionView } from '../views/edition.view.js';
import { Editions } from '../views/editions.js';
import { lastAmendment } from './noted-amendments.js';
import { commitsAt, RANKED_SOURCES } from './replay.js';

const CATCH_UP_WAIT_MS = 1_000;
/** Inside the deadline of the gateway's calls. */
const QUERY_WAIT_MS = 1_500;

export type DraftState = 'behind' | 'uncorrected' | 'whole';

/**
 * On a first start, and when the views' version is raised, the live view fills a generation from empty. That
 * draft is whole once it has reached the ends of the logs, unless it has met amendments on the way.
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

  /** It waits a little for a draft: enough for a new installation to answer its first query. */
  async isWhole(generation: number): Promise<boolean> {
    if (await this.editions.of(generation)) return true;
    return new Promise((resolve, reject) => {
      const timeout = setTimeout(() => resolve(false), QUERY_WAIT_MS);
      void this.inspect(generation)
        .then((state) => resolve(state === 'whole'), reject)
        .finally(() => clearTimeout(timeout));
    });
  }

  private async stateOf(generation: number): Promise<DraftState> {
    const reached = await Promise.all(RANKED_SOURCES.map((source) => this.hasReachedEndOf(source)));
    const isSameReplay = this.views.generation === generation;
    if (reached.includes(false) || this.consumer.replaying || !isSameReplay) return 'behind';
    if (await lastAmendment(this.views, generation)) return 'uncorrected';

    const edition = { amendedTo: 0, seasons: [], replayed: commitsAt(await this.checkpoints.read()) };
    await this.views
      .collection(editionView, generation)
      .updateOne({ _id: EDITION_ID }, { $setOnInsert: edition }, { upsert: true });
    return 'whole';
  }

  private hasReachedEndOf(source: (typeof RANKED_SOURCES)[number]): Promise<boolean> {
    return this.runtime.eventLog.head(source).then(
      (head) => this.consumer.reached(source, head, CATCH_UP_WAIT_MS),
      // The consumer reports a log that is out of reach.
      () => false,
    );
  }
}
