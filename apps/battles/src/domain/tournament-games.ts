import {
  type BattlesEvent,
  type EventData,
  kindFields,
  MATCH_KINDS,
  type MatchTerms,
} from '@duelog/contracts';
import { ended, type Match } from './match.js';
import type { Now } from './reports.js';

type Entered = EventData<'ResultEntered'>;

/** A game that was played over the board. Tournaments has checked it, and nobody would hear a refusal. */
export function recordGame(entered: Entered, playedAt: string): BattlesEvent[] {
  const {
    tournamentId: id,
    round,
    board,
    leg,
    matchId,
    game,
    rulesVersion,
    playerIds,
    result,
    hasGuest,
  } = entered;
  const terms: MatchTerms = {
    matchId,
    game,
    rulesVersion,
    ...kindFields(MATCH_KINDS.reported),
    sides: [
      { playerId: playerIds[0], profileId: null },
      { playerId: playerIds[1], profileId: null },
    ],
    startedBy: 'tournament',
    tournament: { id, round, board, leg },
    ranked: !hasGuest,
    unrankedReason: hasGuest ? 'guest' : null,
    seed: null,
    seedAlgorithm: null,
    startedAt: playedAt,
    expiresAt: null,
  };
  return result === null ? [] : [ended(terms, result, Date.parse(playedAt), { recorded: true })];
}

/** The organiser's word ends a match, or corrects it. Even one that changes nothing is committed, to take its key. */
export function applyEntered(match: Match, { matchId, result }: Entered, now: Now): BattlesEvent[] {
  if (!match.ending) return result === null ? [] : [now.finish(result)];
  return [{ type: 'MatchesCorrected', data: { matchIds: [matchId], result } }];
}
