import { batchedById, rawCollection } from '@duelog/event-store';
import type { Connection, Model, mongo, Schema } from 'mongoose';

/** A collection that is derived from events, and can be thrown away and built again. */
export interface ViewDefinition<Row> {
  name: string;
  schema: Schema<Row>;
}

export type AnyView = Pick<ViewDefinition<unknown>, 'name'> & { schema: unknown };

export function defineView<Row>(name: string, schema: Schema<Row>): ViewDefinition<Row> {
  return { name, schema: schema.set('versionKey', false) };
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

  /** Creates the collections and indexes that a generation lacks. */
  async create(generation: number): Promise<void> {
    await Promise.all(
      this.definitions.map(async (view) => {
        const model = this.model(view as ViewDefinition<unknown>, generation);
        await model.createCollection();
        // Mongoose would build them one after the other, each on one core.
        const collection = this.collection(view as ViewDefinition<mongo.Document>, generation);
        await Promise.all(
          model.schema
            .indexes()
            .map(([key, options]) =>
              collection.createIndex(key as mongo.IndexSpecification, options as mongo.CreateIndexesOptions),
            ),
        );
      }),
    );
  }

  model<Row>(view: ViewDefinition<Row>, generation = this.current): Model<Row> {
    const name = collectionName(view, generation);
    return (
      (this.connection.models[name] as Model<Row> | undefined) ??
      this.connection.model<Row>(name, view.schema, name)
    );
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
