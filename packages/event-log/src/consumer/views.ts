import { batchedById } from '@duelog/async';
import { rawCollection } from '@duelog/event-store';
import { type Connection, type Model, mongo, Schema } from 'mongoose';

/** A collection that is derived from events, and can be thrown away and built again. */
export interface ViewDefinition<Row> {
  name: string;
  indexes: readonly Index[];
  /**
   * For a view whose rows are `Remembered`: the id of whom a row is about, from the row or from a write's filter.
   * Where it gives no string, the write counts as touching everybody.
   */
  subjectOf?: (rowOrFilter: Record<string, unknown>) => unknown;
  /** Never set: it carries the type. */
  row?: Row;
}

export type AnyView = ViewDefinition<unknown>;

/** Fields and their directions, with MongoDB's options if it needs any. */
type Index = readonly [fields: Record<string, 1 | -1>, options?: Omit<mongo.IndexDescription, 'key'>];

/** A row's type is its one declaration. Only a view's own handlers write it, so Mongoose has nothing to check. */
const anyRow = new Schema({ _id: Schema.Types.Mixed }, { strict: false, versionKey: false });

export function defineView<Row>(name: string, ...indexes: Index[]): ViewDefinition<Row> {
  return { name, indexes };
}

export function bySubject<Row>(
  subjectOf: NonNullable<AnyView['subjectOf']>,
  view: ViewDefinition<Row>,
): ViewDefinition<Row> {
  return { ...view, subjectOf };
}

/** A service's views. Each rebuild fills a new generation of collections, named `<view>.<generation>`. */
export class Views {
  private current = 0;

  constructor(
    readonly connection: Connection,
    readonly definitions: readonly AnyView[],
  ) {}

  get generation(): number {
    return this.current;
  }

  /** Creates a generation if need be, and makes it the current one. */
  async open(generation: number): Promise<void> {
    await this.create(generation);
    this.current = generation;
  }

  /** Creates the collections and indexes that a generation lacks. So a new index reaches stored views at a start. */
  async create(generation: number, signal?: AbortSignal): Promise<void> {
    for (;;) {
      signal?.throwIfAborted();
      try {
        return await this.createOnce(generation);
      } catch (error) {
        // A large index outlasts the socket's timeout. MongoDB builds on, and asking again waits for it.
        if (!(error instanceof mongo.MongoNetworkTimeoutError)) throw error;
      }
    }
  }

  private async createOnce(generation: number): Promise<void> {
    await Promise.all(
      this.definitions.map(async (view) => {
        await this.model(view, generation).createCollection();
        // A command reads the rows once for all its indexes, but uses only one core.
        const collection = rawCollection(this.connection, collectionName(view, generation));
        const indexes = view.indexes.map(([key, options]) => ({ ...options, key }));
        const halves = [0, 1].map((half) => indexes.filter((_index, number) => number % 2 === half));
        await Promise.all(halves.flatMap((half) => (half.length > 0 ? collection.createIndexes(half) : [])));
      }),
    );
  }

  model<Row>(view: ViewDefinition<Row>, generation = this.current): Model<Row> {
    const name = collectionName(view, generation);
    const model: unknown = this.connection.models[name] ?? this.connection.model(name, anyRow, name);
    return model as Model<Row>;
  }

  /** The driver's collection, for hot paths. */
  collection<Row extends mongo.Document>(
    view: ViewDefinition<Row>,
    generation = this.current,
  ): mongo.Collection<Row> {
    return rawCollection<Row>(this.connection, collectionName(view, generation));
  }

  /** Makes a function that finds a row of the current generation. Its calls at the same time share a query. */
  finder<Row extends { _id: string }>(view: ViewDefinition<Row>): (id: string) => Promise<Row | undefined> {
    return batchedById((ids: string[]) =>
      this.collection(view)
        .find<Row>({ _id: { $in: ids } } as mongo.Filter<Row>, { batchSize: ids.length + 1 })
        .toArray(),
    );
  }

  async dropGenerations(isObsolete: (generation: number) => boolean): Promise<void> {
    for (const { name } of await this.connection.listCollections()) {
      const generation = /\.(\d+)$/.exec(name)?.[1];
      if (generation && isObsolete(Number(generation))) {
        await this.connection.dropCollection(name);
        if (this.connection.models[name]) this.connection.deleteModel(name);
      }
    }
  }
}

export function collectionName(view: { name: string }, generation: number): string {
  return `${view.name}.${generation}`;
}
