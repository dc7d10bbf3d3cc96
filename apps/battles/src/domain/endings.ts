import type { AbortReason, BattlesEvent, EventData, MatchTerms, Result } from '@duelog/contracts';
import { termsOf } from './match.js';

type Details = Partial<Pick<EventData<'MatchEnded'>, 'rewards' | 'logHash' | 'recorded'>>;

export function ended(
  terms: MatchTerms,
  result: Result,
  endedAtMs: number,
  details: Details = {},
): BattlesEvent {
  return { type: 'MatchEnded', data: { ...ending(terms, endedAtMs), result, ...details } };
}

export function aborted(terms: MatchTerms, abortReason: AbortReason, endedAtMs: number): BattlesEvent {
  return { type: 'MatchEnded', data: { ...ending(terms, endedAtMs), abortReason } };
}

/** A match beyond the repeat limit pays nothing. One against the bot is unranked too, but pays. */
export function pays({ unrankedReason }: MatchTerms): boolean {
  return unrankedReason !== 'repeat_limit';
}

function ending(terms: MatchTerms, endedAtMs: number): EventData<'MatchEnded'> {
  // Two machines' clocks can differ, but no match ends before it starts.
  const endedAt = new Date(Math.max(endedAtMs, Date.parse(terms.startedAt))).toISOString();
  return {
    ...termsOf(terms),
    recorded: false,
    result: null,
    abortReason: null,
    rewards: [],
    logHash: null,
    endedAt,
  };
}
