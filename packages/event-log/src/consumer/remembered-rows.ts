import type { Checkpoint, Checkpoints } from './checkpoints.js';
import { Remembered } from './remembered.js';
import type { ViewDefinition, Views } from './views.js';

/** For a view whose rows are their own subjects. */
export const byRow = <Row>(view: ViewDefinition<Row>): ViewDefinition<Row> => ({
  ...view,
  subjectOf: ({ _id }) => _id,
});

/** Finds the rows of a view that is `byRow`. Most lookups need no query but the checkpoint's, which they share. */
export class RememberedRows<Row extends { _id: string }> {
  private readonly rows: Remembered<Row | undefined>;
  private readonly read;

  constructor(
    private readonly views: Views,
    private readonly checkpoints: Checkpoints,
    view: ViewDefinition<Row>,
    maxRows: number,
  ) {
    this.rows = new Remembered(maxRows);
    this.read = views.finder(view);
  }

  async find(id: string): Promise<Row | undefined> {
    return this.findAt(await this.checkpoints.latest(), id);
  }

  findAt(checkpoint: Checkpoint, id: string): Promise<Row | undefined> {
    // This replica may not have learnt of a rebuild yet.
    if (checkpoint.generation !== this.views.generation) return this.read(id);
    return this.rows.get(checkpoint, id, this.read);
  }
}
