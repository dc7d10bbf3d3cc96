import { hash } from 'node:crypto';
import type { RatingOrder, Recorded } from '@duelog/contracts';
import { defineView, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';

export interface VoidRow {
  _id: string;
  /** Of its first commit. */
  position: number;
  /** Of each of its commits. */
  positions: number[];
  matches: number;
  /** The commit whose attachment holds its reason. */
  reasonAt: number;
  at: string;
  undoneAt: string | null;
}

export const voidsView = defineView<VoidRow>('voids', [{ position: -1 }]);

/** The merges that stand, by the id that was merged away. */
export const aliasesView = defineView<{ _id: string; intoId: string }>('aliases', [{ intoId: 1 }]);

export const seasonsView = defineView<{ _id: string; from: string }>('seasons');

/** By game. */
export const boardsView = defineView<{ _id: string; ratingOrder: RatingOrder }>('boards');

const EVENTS = [
  'MatchesCorrected',
  'ReasonCorrected',
  'PlayersMerged',
  'MergeUndone',
  'SeasonDefined',
  'SeasonRemoved',
  'RatingOrderSet',
] as const;

/** What can be undone. */
@Projects(voidsView, aliasesView, seasonsView, boardsView)
export class AmendmentsView {
  @View('battles', EVENTS)
  project(events: Recorded<(typeof EVENTS)[number]>[], batch: ViewBatch) {
    for (const event of events) {
      const { type, data, position } = event;
      switch (type) {
        case 'MatchesCorrected':
          noteVoid(event, batch);
          break;
        case 'ReasonCorrected':
          if (data.voidId) batch.set(voidsView, data.voidId, { reasonAt: position });
          break;
        case 'PlayersMerged':
          batch.insert(aliasesView, { _id: data.fromId, intoId: data.intoId });
          break;
        case 'MergeUndone':
          batch.delete(aliasesView, data.fromId);
          break;
        case 'SeasonDefined':
          batch.set(seasonsView, data.seasonId, { from: data.from }, { upsert: true });
          break;
        case 'SeasonRemoved':
          batch.delete(seasonsView, data.seasonId);
          break;
        case 'RatingOrderSet':
          batch.set(boardsView, data.game, { ratingOrder: data.ratingOrder }, { upsert: true });
      }
    }
  }
}

function noteVoid(
  { data, position, at, correlationId }: Recorded<'MatchesCorrected'>,
  batch: ViewBatch,
): void {
  if (data.mergeId) return;
  if (data.result !== null) {
    if (data.voidId) batch.set(voidsView, data.voidId, { undoneAt: at });
    return;
  }
  if (data.matchIds.length === 0) return;
  // Earlier releases gave a void no id. Its commits share their request's, which a caller may use again another day.
  const _id = data.voidId ?? hash('sha256', `${at.slice(0, 10)}/${correlationId}`).slice(0, 32);
  const update = {
    $setOnInsert: { position, reasonAt: position, at, undoneAt: null },
    $push: { positions: position },
    $inc: { matches: data.matchIds.length },
  };
  batch.write(voidsView, { updateOne: { filter: { _id }, update, upsert: true } });
}
