import type { mongo } from 'mongoose';
import { collectionName, type ViewDefinition, type Views } from './views.js';

export type Writes = ReadonlyMap<string, mongo.AnyBulkWriteOperation[]>;

/**
 * What the views make of one batch of events. The writes are collected here, and then committed together with
 * the checkpoint. Reads need no transaction: if the checkpoint has not moved, neither have the views.
 */
export class ViewBatch {
  private readonly byCollection = new Map<string, mongo.AnyBulkWriteOperation[]>();

  constructor(
    private readonly views: Views,
    readonly generation: number,
  ) {}

  get writes(): Writes {
    return this.byCollection;
  }

  /** A view as it was before this batch. */
  read<Row extends mongo.Document>(
    view: ViewDefinition<Row>,
  ): Pick<mongo.Collection<Row>, 'find' | 'findOne'> {
    return this.views.collection(view, this.generation);
  }

  /** The writes to one view are made in the order given. */
  write<Row extends mongo.Document>(
    view: ViewDefinition<Row>,
    operation: mongo.AnyBulkWriteOperation<Row>,
  ): void {
    const name = collectionName(view, this.generation);
    const operations = this.byCollection.get(name) ?? [];
    operations.push(operation as mongo.AnyBulkWriteOperation);
    this.byCollection.set(name, operations);
  }

  insert<Row extends mongo.Document>(view: ViewDefinition<Row>, row: NoInfer<Row>): void {
    this.write(view, { insertOne: { document: row as mongo.OptionalId<Row> } });
  }

  /** Sets fields of one row. With `upsert`, a missing row is made. */
  set<Row extends { _id: string }>(
    view: ViewDefinition<Row>,
    id: string,
    fields: NoInfer<Partial<Row>>,
    { upsert = false } = {},
  ): void {
    const filter = { _id: id } as mongo.Filter<Row>;
    this.write(view, {
      updateOne: { filter, update: { $set: fields as mongo.MatchKeysAndValues<Row> }, upsert },
    });
  }

  delete<Row extends { _id: string }>(view: ViewDefinition<Row>, id: string): void {
    this.write(view, { deleteOne: { filter: { _id: id } as mongo.Filter<Row> } });
  }
}
