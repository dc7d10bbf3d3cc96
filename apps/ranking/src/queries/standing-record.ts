import { type BoardOrder, type Refusal, refuse, refuseField, type StandingRecord } from '@duelog/contracts';
import { isProvisional } from '../domain/glicko.js';
import type { Histogram } from '../domain/histogram.js';
import { type Order, roundedRating, type Standing, valueOf } from '../domain/standing.js';
import { seasonsView } from '../views/amendments.view.js';
import type { Generation } from '../views/generation.js';

/** A standing that is held in memory is shown many times, mostly at the same rank. */
const lastRecords = new WeakMap<Standing, StandingRecord>();

/** The standing must have a place in this order. The record is shared, so nobody may change it. */
export function standingRecord(standing: Standing, by: Order, histogram: Histogram): StandingRecord {
  const rank = histogram.rankOf(valueOf(standing, by)!);
  const last = lastRecords.get(standing);
  if (last?.rank === rank) return last;

  const { playerId, score, wins, losses, draws, skill, lastPlayedAtMs } = standing;
  const lastPlayedAt = lastPlayedAtMs === null ? null : new Date(lastPlayedAtMs).toISOString();
  const record = Object.assign(
    { rank, playerId, score, wins, losses, draws, lastPlayedAt },
    skill && {
      rating: roundedRating(standing),
      deviation: Math.round(skill.deviation),
      provisional: isProvisional(skill),
    },
  );
  lastRecords.set(standing, record);
  return record;
}

export function orderFor({ by, established }: { by: BoardOrder; established?: boolean }): Order | Refusal {
  if (!established) return by;
  return by === 'rating' ? 'established' : refuseField('established', 'This goes with by=rating');
}

/** Null for all time. Unless a season has that id, `current` is the running one that began last. */
export async function findSeason(
  generation: Generation,
  name: string | undefined,
  nowMs: number,
): Promise<string | null | Refusal> {
  if (name === undefined) return null;
  if ((await generation.find(seasonsView, { _id: name })).length > 0) return name;
  if (name !== 'current') return refuse('not_found', 'No season has this id. GET /api/seasons lists them.');
  const now = new Date(nowMs).toISOString();
  const running = { from: { $lte: now }, to: { $gt: now } };
  const [latest] = await generation.find(seasonsView, running, { sort: { from: -1, _id: 1 }, limit: 1 });
  return latest?._id ?? refuse('not_found', 'No season is running. GET /api/seasons lists them.');
}
