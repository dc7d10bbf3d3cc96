import { type BoardOrder, type Refusal, refuse, type StandingRecord } from '@duelog/contracts';
import { isProvisional } from '../domain/glicko.js';
import type { Histogram } from '../domain/histogram.js';
import { roundedRating, type Standing, valueOf } from '../domain/standing.js';
import { seasonsView } from '../views/amendments.view.js';
import type { Generation } from './serving.js';

/** The standing must have a place in this order. */
export function standingRecord(standing: Standing, by: BoardOrder, histogram: Histogram): StandingRecord {
  const { playerId, score, wins, losses, draws, skill } = standing;
  const record = { rank: histogram.rankOf(valueOf(standing, by)!), playerId, score, wins, losses, draws };
  if (!skill) return record;
  const deviation = Math.round(skill.deviation);
  return { ...record, rating: roundedRating(standing), deviation, provisional: isProvisional(skill) };
}

export async function refuseUnknownSeason(
  generation: Generation,
  id: string | null,
): Promise<Refusal | undefined> {
  if (id === null || (await generation.find(seasonsView, { _id: id })).length > 0) return undefined;
  return refuse('not_found', 'No season has this id. GET /api/seasons lists them.');
}
