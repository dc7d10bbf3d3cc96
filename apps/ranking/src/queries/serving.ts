import { batched } from '@duelog/async';
import { type Refusal, refuse } from '@duelog/contracts';
import { Checkpoints, Views } from '@duelog/event-log';
import { withSnapshot } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';

import pTimeout from 'p-timeout';
import { Drafts } from '../rebuild/drafts.js';
import { Editions } from '../views/editions.js';
import { type Generation, storedGeneration } from '../views/generation.js';
import { VIEWS_VERSION } from '../views/ranking.views.js';

type Query<Value> = (generation: Generation) => Promise<Value | Refusal>;

/** Inside the deadline of the gateway's calls. */
const DRAFT_WAIT_MS = 1_500;

/** Runs queries on the generation that serves. */
@Injectable()
export class Serving {
  constructor(
    private readonly views: Views,
    private readonly checkpoints: Checkpoints,
    private readonly drafts: Drafts,
    private readonly editions: Editions,
  ) {}

  /** Asked afresh each time: another replica may have switched, and the old generation stands still. */
  private readonly checkpoint = batched(async (askers: readonly 'live'[]) => {
    const checkpoint = await this.checkpoints.read();
    return askers.map(() => checkpoint);
  });

  read<Value>(query: Query<Value>): Promise<Value | Refusal> {
    return this.onServing((generation) => query(storedGeneration(this.views, generation)));
  }

  /** All of the query's reads see the same moment, so a page agrees with its ranks while matches flow. */
  readSnapshot<Value>(query: Query<Value>): Promise<Value | Refusal> {
    return this.onServing((generation) =>
      withSnapshot(this.views.connection, (snapshot) =>
        query(storedGeneration(this.views, generation, snapshot)),
      ),
    );
  }

  /** It waits a little for a draft: enough for a new installation to answer its first query. */
  async isWhole(generation: number): Promise<boolean> {
    if (await this.editions.of(generation)) return true;
    const state = await pTimeout(this.drafts.inspect(generation), {
      milliseconds: DRAFT_WAIT_MS,
      message: false,
    });
    return state === 'whole';
  }

  /** A switch is rare, so the query starts before the checkpoint has confirmed its generation. */
  private async onServing<Value>(run: (generation: number) => Promise<Value>): Promise<Value | Refusal> {
    const expected = this.views.generation;
    const early = this.editions.isKnown(expected) ? run(expected) : undefined;
    // Its failure counts only if its answer is wanted.
    early?.catch(() => undefined);

    const { generation, viewsVersion } = await this.checkpoint('live');
    const isWhole = viewsVersion === VIEWS_VERSION && (await this.isWhole(generation));
    if (!isWhole) return refuse('unavailable', 'ranking is rebuilding its views. Try again shortly.');
    return early && generation === expected ? early : run(generation);
  }
}
