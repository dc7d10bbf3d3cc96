import { type Refusal, refuse } from '@duelog/contracts';
import { Checkpoints, type ViewDefinition, Views } from '@duelog/event-log';
import { batched } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import type { mongo } from 'mongoose';
import { Drafts } from '../rebuild/drafts.js';
import { VIEWS_VERSION } from '../views/ranking.views.js';

/** A generation of the views, to be read. */
export interface Generation {
  find<Row extends mongo.Document>(
    view: ViewDefinition<Row>,
    filter: mongo.Filter<Row>,
    options?: mongo.FindOptions,
  ): Promise<mongo.WithId<Row>[]>;
  distinct<Row extends mongo.Document>(
    view: ViewDefinition<Row>,
    field: keyof Row & string,
    filter: mongo.Filter<Row>,
  ): Promise<string[]>;
}

type Query<Value> = (generation: Generation) => Promise<Value | Refusal>;

const ROWS_PER_REPLY = 1_001;

/** Runs queries on the generation that serves. */
@Injectable()
export class Serving {
  constructor(
    private readonly views: Views,
    private readonly checkpoints: Checkpoints,
    private readonly drafts: Drafts,
  ) {}

  /** Asked afresh each time: another replica may have switched, and the old generation stands still. */
  private readonly checkpoint = batched(async (askers: readonly 'live'[]) => {
    const checkpoint = await this.checkpoints.read();
    return askers.map(() => checkpoint);
  });

  read<Value>(query: Query<Value>): Promise<Value | Refusal> {
    return this.run(query, {});
  }

  /** All of the query's reads see the same moment, so a page agrees with its ranks while matches flow. */
  readSnapshot<Value>(query: Query<Value>): Promise<Value | Refusal> {
    return this.views.connection
      .getClient()
      .withSession({ snapshot: true }, (session) =>
        this.run(query, { session, readConcern: { level: 'snapshot' } }),
      );
  }

  private async run<Value>(
    query: Query<Value>,
    reading: mongo.CommandOperationOptions,
  ): Promise<Value | Refusal> {
    const { generation, viewsVersion } = await this.checkpoint('live');
    const isWhole = viewsVersion === VIEWS_VERSION && (await this.drafts.isWhole(generation));
    if (!isWhole) return refuse('unavailable', 'ranking is rebuilding its views. Try again shortly.');
    return query({
      find: (view, filter, options) =>
        this.views
          .collection(view, generation)
          .find(filter, { batchSize: ROWS_PER_REPLY, ...options, ...reading })
          .toArray(),
      distinct: (view, field, filter) =>
        this.views.collection(view, generation).distinct<string>(field, filter, reading),
    });
  }
}
