import type { Amendment, Recorded } from '@duelog/contracts';
import { defineView, type ViewBatch } from '@duelog/event-log';
import type { mongo } from 'mongoose';
import { setsRules } from '../domain/rules.js';
import type { Generation } from './generation.js';

/** The amendments of one commit, whether or not the generation has applied them. */
export interface AmendmentsRow {
  /** The commit's position. */
  _id: number;
  events: Amendment[];
  setsRules: boolean;
}

export interface SeasonRow {
  _id: string;
  from: string;
  to: string;
}

export const amendmentsView = defineView<AmendmentsRow>('amendments', [{ setsRules: 1, _id: 1 }]);

export const seasonsView = defineView<SeasonRow>('seasons');

export function noteAmendments(amendments: readonly Recorded<Amendment['type']>[], batch: ViewBatch): void {
  const byPosition = new Map<number, Amendment[]>();
  const seasons = new Map<string, Omit<SeasonRow, '_id'> | null>();
  for (const { position, source, at, correlationId, ...event } of amendments) {
    byPosition.set(position, [...(byPosition.get(position) ?? []), event]);
    const { type, data } = event;
    if (type === 'SeasonDefined') seasons.set(data.seasonId, { from: data.from, to: data.to });
    if (type === 'SeasonRemoved') seasons.set(data.seasonId, null);
  }
  for (const [_id, events] of byPosition)
    batch.insert(amendmentsView, { _id, events, setsRules: events.some(setsRules) });
  for (const [id, span] of seasons) {
    if (span) batch.set(seasonsView, id, span, { upsert: true });
    else batch.delete(seasonsView, id);
  }
}

export async function notedAmendments(
  generation: Generation,
  filter: mongo.Filter<AmendmentsRow>,
): Promise<Amendment[]> {
  const rows = await generation.find(amendmentsView, filter, { sort: { _id: 1 } });
  return rows.flatMap(({ events }) => events);
}
