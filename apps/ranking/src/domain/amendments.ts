import type { Event, Result } from '@duelog/contracts';

/** An event that changes how earlier matches count. Only a replay can apply one. */
export type Amendment = Event<'MatchesCorrected' | 'SeasonDefined'>;

export interface SeasonSpan {
  id: string;
  fromMs: number;
  toMs: number;
}

export interface Amendments {
  /** By match. Null voids it. */
  corrections: ReadonlyMap<string, Result | null>;
  seasons: readonly SeasonSpan[];
}

/** Of the amendments to one match or season, the latest stands. */
export function foldAmendments(amendments: Iterable<Amendment>): Amendments {
  const corrections = new Map<string, Result | null>();
  const seasons = new Map<string, SeasonSpan>();
  for (const { type, data } of amendments) {
    if (type === 'MatchesCorrected') {
      for (const matchId of data.matchIds) corrections.set(matchId, data.result);
    } else {
      const { seasonId: id, from, to } = data;
      seasons.set(id, { id, fromMs: Date.parse(from), toMs: Date.parse(to) });
    }
  }
  return { corrections, seasons: [...seasons.values()] };
}
