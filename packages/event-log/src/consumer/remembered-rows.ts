import type { Heads } from '@duelog/contracts';
import type { Checkpoint } from './checkpoints.js';
import type { Consumer } from './consumer.js';
import { bySubject, type ViewDefinition, type Views } from './views.js';

/** For a view whose rows are their own subjects. */
export const byRow = <Row>(view: ViewDefinition<Row>) => bySubject(({ _id }) => _id, view);

/** Finds the rows of a view that is `byRow`. Most lookups need no query but the checkpoint's, which they share. */
export class RememberedRows<Row extends { _id: string }> {
  private readonly rows;
  private readonly read;

  constructor(
    private readonly views: Views,
    private readonly consumer: Consumer,
    view: ViewDefinition<Row>,
    maxRows: number,
  ) {
    this.rows = consumer.remember<Row | undefined>(maxRows);
    this.read = views.finder(view);
  }

  async find(id: string, asOf?: Heads): Promise<Row | undefined> {
    return this.findAt(await this.consumer.checkpoint(asOf), id);
  }

  findAt(checkpoint: Checkpoint, id: string): Promise<Row | undefined> {
    // This replica may not have learnt of a rebuild yet.
    if (checkpoint.generation !== this.views.generation) return this.read(id);
    return this.rows.get(checkpoint, id, this.read);
  }
}
