import { type BattlesEvent, kindOf, type Refusal, refuse, refuseField, type Result } from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { type Match, resultOf, statusOf } from './match.js';
import { drawsNotAllowed } from './reports.js';

export const MAX_CORRECTIONS_PER_MATCH = 100;

export function stillPlaying(): Refusal {
  return refuse('match_playing', 'This match has not ended. The referee can end or abort it.');
}

/** Matches that count for nothing already are left as they are. */
export function voidMatches(matches: Match[]): BattlesEvent[] {
  const matchIds = matches.filter((match) => statusOf(match) === 'ended').map(({ terms }) => terms.matchId);
  return matchIds.length > 0 ? [{ type: 'MatchesCorrected', data: { matchIds, result: null } }] : [];
}

/** Gives an ended, aborted or voided match a result. If Duelog decided the match, that can only undo a void. */
export function correctResult(
  match: Match,
  result: Result,
  game: InstalledGame | undefined,
): BattlesEvent[] | Refusal {
  const { terms, ending, rules } = match;
  if (!ending) return stillPlaying();
  if (!kindOf(terms).takesReports && result !== ending.result) {
    return refuse(
      'game_resolved',
      'Duelog decided this match, so it takes only its own result. Void it instead.',
    );
  }
  if (result === 0 && ending.result !== 0 && !(rules ?? game)?.draws) return drawsNotAllowed();
  if (resultOf(match) === result) return [];
  if (match.corrections.length >= MAX_CORRECTIONS_PER_MATCH) {
    return refuse('too_many_updates', `A match can be corrected at most ${MAX_CORRECTIONS_PER_MATCH} times.`);
  }
  return [{ type: 'MatchesCorrected', data: { matchIds: [terms.matchId], result } }];
}

export function defineSeason(season: {
  seasonId: string;
  from: string;
  to: string;
}): BattlesEvent[] | Refusal {
  if (Date.parse(season.to) <= Date.parse(season.from))
    return refuseField('to', 'A season must end after it begins');
  return [{ type: 'SeasonDefined', data: season }];
}
