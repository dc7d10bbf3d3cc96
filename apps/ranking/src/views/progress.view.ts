import { defineView, type ViewBatch } from '@duelog/event-log';
import { FIRST_RULES, type Rules, rulesAfter } from '../domain/rules.js';
import { notedAmendments } from './amendments.view.js';
import type { Generation } from './generation.js';

const PROGRESS_ID = 'progress';

/** What a generation has read of battles' log, but not yet applied. */
export interface Progress {
  /** The first position with an amendment or a late result that the boards do not show. They show no later one. */
  pendingFrom: number | null;
  /** True if that is too much to apply in place. Otherwise it waits for the last commit of a long change. */
  needsRebuild: boolean;
  /** The games whose new results may be rated out of order until that rebuild. */
  lateGames: string[];
  /** The hour of the latest commit. Ratings that had lapsed by then have left the order `established`. */
  hourMs: number;
}

export const NO_PROGRESS: Progress = { pendingFrom: null, needsRebuild: false, lateGames: [], hourMs: 0 };

export const progressView = defineView<Progress & { _id: string }>('progress');

export async function readProgress(generation: Generation): Promise<Progress> {
  const [stored] = await generation.find(progressView, { _id: PROGRESS_ID }, { projection: { _id: 0 } });
  return stored ?? NO_PROGRESS;
}

export function writeProgress(progress: Progress, batch: ViewBatch): void {
  batch.set(progressView, PROGRESS_ID, progress, { upsert: true });
}

/** The rules that the boards follow. */
export async function readRules(generation: Generation, { pendingFrom }: Progress): Promise<Rules> {
  const applied = { setsRules: true, _id: { $lt: pendingFrom ?? Infinity } };
  return rulesAfter(FIRST_RULES, await notedAmendments(generation, applied));
}
