import type { LogName } from '@duelog/contracts';
import type { mongo } from 'mongoose';
import { type AnyView, collectionName, type ViewDefinition, type Views } from './views.js';

export type Writes = ReadonlyMap<string, mongo.AnyBulkWriteOperation[]>;

/** A row that waits for the next batch that is stored, and the commit that it came from. */
export interface LateRow {
  view: ViewDefinition<mongo.Document>;
  row: mongo.Document;
  source: LogName;
  position: number;
}

/** What the views keep between batches to save themselves reads, by the function that made each value. */
export type ViewCache = Map<() => unknown, unknown>;

/**
 * What the views make of one batch of events. The writes are collected here, and then committed together with
 * the checkpoint. Reads need no transaction: if the checkpoint has not moved, neither have the views.
 */
export class ViewBatch {
  /** Whether a handler has looked at the views, or at what it cached of them. */
  hasRead = false;
  readonly lateRows: LateRow[] = [];
  private readonly byView = new Map<AnyView, mongo.AnyBulkWriteOperation[]>();

  constructor(
    private readonly views: Views,
    readonly generation: number,
    private readonly cache: ViewCache = new Map(),
  ) {}

  get writes(): Writes {
    return new Map(
      [...this.byView].map(([view, operations]) => [collectionName(view, this.generation), operations]),
    );
  }

  /** False if it writes nothing but late rows. */
  get isUrgent(): boolean {
    return [...this.byView.values()].reduce((sum, { length }) => sum + length, 0) > this.lateRows.length;
  }

  /** Whose remembered rows it writes. Undefined if they may be anybody's. */
  get subjects(): Set<string> | undefined {
    const subjects = new Set<string>();
    for (const [{ subjectOf }, operations] of this.byView) {
      for (const operation of subjectOf ? operations : []) {
        const [{ document, filter }] = Object.values(operation) as [Record<string, mongo.Document>];
        const subject = subjectOf!(document ?? filter!);
        if (typeof subject !== 'string') return undefined;
        subjects.add(subject);
      }
    }
    return subjects;
  }

  /** A view as it was before this batch. */
  read<Row extends mongo.Document>(
    view: ViewDefinition<Row>,
  ): Pick<mongo.Collection<Row>, 'find' | 'findOne'> {
    this.hasRead = true;
    return this.views.collection(view, this.generation);
  }

  /**
   * What `make` gave for an earlier batch, if this process has stored every batch since, and else a new value.
   * If another replica has moved on meanwhile, this batch loses the checkpoint and is made again without it.
   */
  cached<Value>(make: () => Value): Value {
    this.hasRead = true;
    if (!this.cache.has(make)) this.cache.set(make, make());
    return this.cache.get(make) as Value;
  }

  /** The writes to one view are made in the order given. */
  write<Row extends mongo.Document>(
    view: ViewDefinition<Row>,
    operation: mongo.AnyBulkWriteOperation<Row>,
  ): void {
    const operations = this.byView.get(view) ?? [];
    operations.push(operation as mongo.AnyBulkWriteOperation);
    this.byView.set(view, operations);
  }

  insert<Row extends mongo.Document>(view: ViewDefinition<Row>, row: NoInfer<Row>): void {
    this.write(view, { insertOne: { document: row as mongo.OptionalId<Row> } });
  }

  /**
   * `insert`, where no wait needs the row: if the batch writes nothing else, the row is stored with a later one,
   * within a second. Whoever reads such rows calls `Consumer.flush` first, so no handler may.
   */
  insertLate<Row extends mongo.Document>(
    view: ViewDefinition<Row>,
    row: NoInfer<Row>,
    { source, position }: Pick<LateRow, 'source' | 'position'>,
  ): void {
    this.insert(view, row);
    this.lateRows.push({ view, row, source, position });
  }

  /** Takes in the late rows of earlier batches. They go first, since this one's writes may change them. */
  includeEarlier(lateRows: readonly LateRow[]): void {
    const own = new Map(this.byView);
    this.byView.clear();
    for (const { view, row } of lateRows) this.insert(view, row);
    for (const [view, operations] of own)
      this.byView.set(view, (this.byView.get(view) ?? []).concat(operations));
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
