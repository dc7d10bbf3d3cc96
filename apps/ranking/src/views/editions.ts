import { Views } from '@duelog/event-log';
import { Injectable } from '@nestjs/common';
import { type Edition, EDITION_ID, editionView } from './edition.view.js';

/** Finds the edition of a generation that serves or has served, and remembers the last that it found. */
@Injectable()
export class Editions {
  private last?: { generation: number; edition: Edition };

  constructor(private readonly views: Views) {}

  /** True if the generation has already been found to be no draft. */
  isKnown(generation: number): boolean {
    return this.last?.generation === generation;
  }

  /** Null for a draft. */
  async of(generation: number): Promise<Edition | null> {
    if (this.last?.generation === generation) return this.last.edition;
    const edition = await this.views.collection(editionView, generation).findOne({ _id: EDITION_ID });
    if (edition) this.last = { generation, edition };
    return edition;
  }
}
