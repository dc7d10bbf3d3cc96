import { defineView } from '@duelog/event-log';
import { Schema } from 'mongoose';
import type { SeasonSpan } from '../domain/amendments.js';

export const EDITION_ID = 'edition';

/**
 * What a whole generation has applied. It never changes once the generation serves. A generation without
 * one is a draft: the live view is filling it from empty, and it may lack matches or corrections.
 */
export interface Edition {
  _id: typeof EDITION_ID;
  /** It has applied every amendment up to this position of battles' log, and no later one. */
  amendedTo: number;
  seasons: readonly SeasonSpan[];
  /** How many commits it took to build. */
  replayed: number;
}

export const editionView = defineView(
  'edition',
  new Schema<Edition>({ _id: String, amendedTo: Number, seasons: Schema.Types.Mixed, replayed: Number }),
);
