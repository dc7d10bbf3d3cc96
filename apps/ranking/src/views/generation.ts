import type { ViewBatch, ViewDefinition, Views } from '@duelog/event-log';
import type { AtSnapshot } from '@duelog/event-store';
import type { mongo } from 'mongoose';

const ROWS_PER_REPLY = 10_000;

/** A generation of the views, to be read. */
export interface Generation {
  find<Row extends mongo.Document>(
    view: ViewDefinition<Row>,
    filter: mongo.Filter<Row>,
    options?: mongo.FindOptions,
  ): Promise<mongo.WithId<Row>[]>;
}

export function storedGeneration(
  views: Views,
  generation: number,
  at: AtSnapshot = (query) => query({}),
): Generation {
  return {
    find: (view, filter, options) =>
      at((reading) =>
        views
          .collection(view, generation)
          .find(filter, { batchSize: ROWS_PER_REPLY, ...options, ...reading })
          .toArray(),
      ),
  };
}

export function generationBefore(batch: ViewBatch): Generation {
  return {
    find: (view, filter, options) =>
      batch
        .read(view)
        .find(filter, { batchSize: ROWS_PER_REPLY, ...options })
        .toArray(),
  };
}
