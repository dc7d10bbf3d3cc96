import type { Recorded } from '@duelog/contracts';
import { defineView, type ViewBatch } from '@duelog/event-log';
import type { Amendment } from '../domain/amendments.js';

/** The amendments of one commit, whether or not the generation has applied them. */
export interface AmendmentsRow {
  /** The commit's position. */
  _id: number;
  events: Amendment[];
}

export interface SeasonRow {
  _id: string;
  from: string;
  to: string;
}

export const amendmentsView = defineView<AmendmentsRow>('amendments');

export const seasonsView = defineView<SeasonRow>('seasons');

export function noteAmendments(amendments: readonly Recorded<Amendment['type']>[], batch: ViewBatch): void {
  const byPosition = new Map<number, Amendment[]>();
  const seasons = new Map<string, Omit<SeasonRow, '_id'>>();
  for (const { position, source, at, correlationId, ...event } of amendments) {
    byPosition.set(position, [...(byPosition.get(position) ?? []), event]);
    if (event.type === 'SeasonDefined') {
      seasons.set(event.data.seasonId, { from: event.data.from, to: event.data.to });
    }
  }
  for (const [_id, events] of byPosition) batch.insert(amendmentsView, { _id, events });
  for (const [id, span] of seasons) batch.set(seasonsView, id, span, { upsert: true });
}
