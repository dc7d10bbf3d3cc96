import type { BattlesEvent, Dispute, Result, Side } from '@duelog/contracts';
import type { Match } from './match.js';

export const SETTLE_WINDOW_MS = 86_400_000;

/** Until when a player can concede. Null unless the match is disputed, and nobody has given it a result since. */
export function settleBy({ ending, corrections }: Match): string | null {
  if (ending?.abortReason !== 'disputed' || corrections.length > 0) return null;
  return new Date(Date.parse(ending.endedAt) + SETTLE_WINDOW_MS).toISOString();
}

/** Of a disputed match. The operator has the last word, even after a concession. */
export function disputeStatus({ corrections, settlement }: Match): Dispute['status'] {
  if (corrections.length === 0) return 'unsettled';
  return settlement && corrections.length === 1 ? 'conceded' : 'corrected';
}

/** A side settles by conceding, or by taking the draw that the other claimed. Undefined if this settles nothing. */
export function settleDispute(
  match: Match,
  side: Side,
  result: Result,
  nowMs: number,
): BattlesEvent[] | undefined {
  const { terms, ending, reports } = match;
  const otherSide = side === 1 ? 2 : 1;
  const deadline = settleBy(match);
  if (!ending || !deadline || nowMs >= Date.parse(deadline)) return undefined;
  if (result !== otherSide && result !== reports[otherSide - 1]) return undefined;

  // Its rewards are drawn as an ending's are, or a dispute would be a way to deny them to the winner.
  return [
    { type: 'MatchesCorrected', data: { matchIds: [terms.matchId], result } },
    {
      type: 'DisputeSettled',
      data: { ...terms, concededBy: side, result, rewards: [], endedAt: ending.endedAt },
    },
  ];
}
