import { Views } from '@duelog/event-log';
import { Injectable } from '@nestjs/common';
import { type Model, Schema } from 'mongoose';

/** One builder's work on one generation. */
export interface Attempt {
  generation: number;

  processed: number;
  total: number;
}

interface RecordRow {
  _id: string;
  /** The operator wants this generation or a later one to serve. */
  requested?: number;
  attempt?: Attempt;
  /** Why the last attempt failed, until one succeeds. */
  error?: string | null;
}

const schema = new Schema<RecordRow>(
  { _id: String, requested: Number, attempt: Schema.Types.Mixed, error: String },
  { collection: 'rebuilds', versionKey: false },
);

const ROW = { _id: 'ranking' };

/** What every replica needs to know about rebuilds, and a restart must not lose. */
@Injectable()
export class RebuildRecord {
  private readonly model: Model<RecordRow>;

  constructor({ connection }: Views) {
    this.model = connection.model('rebuilds', schema);
  }

  async read(): Promise<RecordRow> {
    return (await this.model.findOne(ROW).lean()) ?? ROW;
  }

  async request(generation: number): Promise<void> {
    await this.model.updateOne(ROW, { $max: { requested: generation } }, { upsert: true });
  }

  async note(facts: Pick<RecordRow, 'attempt' | 'error'>): Promise<void> {
    await this.model.updateOne(ROW, facts, { upsert: true });
  }
}
