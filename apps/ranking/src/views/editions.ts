import { defineView, Views } from '@duelog/event-log';
import { Injectable } from '@nestjs/common';

const EDITION_ID = 'edition';

/**
 * Marks a whole generation, and never changes once that serves. A generation without
 * one is a draft: the live view is filling it from empty, and it may lack matches or corrections.
 */
export interface Edition {
  _id: typeof EDITION_ID;

  /** How many commits it took to build. */
  replayed: number;
}

export const editionView = defineView<Edition>('edition');

/** Finds the edition of a generation that serves or has served, and remembers the last that it found. */
@Injectable()
export class Editions {
  private last?: { generation: number; edition: Edition };

  constructor(private readonly views: Views) {}

  /** The generation that was last found to be no draft. */
  get lastFound(): number | undefined {
    return this.last?.generation;
  }

  /** Null for a draft. */
  async of(generation: number): Promise<Edition | null> {
    if (this.last?.generation === generation) return this.last.edition;
    const edition = await this.views.collection(editionView, generation).findOne({ _id: EDITION_ID });
    if (edition) this.last = { generation, edition };
    return edition;
  }

  /** A builder may write its own again before it switches. A draft keeps the first that any replica gave it. */
  async save(generation: number, edition: Omit<Edition, '_id'>, how: '$set' | '$setOnInsert'): Promise<void> {
    await this.views
      .collection(editionView, generation)
      .updateOne({ _id: EDITION_ID }, { [how]: edition }, { upsert: true });
  }
}
