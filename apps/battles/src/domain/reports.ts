import {
  type BattlesEvent,
  bothChose,
  kindOf,
  type Refusal,
  refuse,
  type Result,
  type Side,
} from '@duelog/contracts';
import { settleDispute } from './disputes.js';
import { aborted, type Match, resultOf, statusOf } from './match.js';

export const MAX_ANNOTATIONS = 2_000;

type DataField = 'data' | 'privateData';

/** The moment of a decision, and the way to end the match with its rewards drawn. */
export interface Now {
  nowMs: number;
  finish(result: Result): BattlesEvent;
}

export function matchOver(match: Match): Refusal {
  return refuse(
    'match_over',
    `This match is already ${statusOf(match)}. The operator can correct its result.`,
  );
}

export function drawsNotAllowed(): Refusal {
  return refuse('draw_not_allowed', 'This game has no draws. Give the result 1 or 2.');
}

/** A concession can arrive before the referee's word. The referee's data is kept all the same. */
export function refereeResult(
  match: Match,
  result: Result,
  now: Now,
  { bringsData = false } = {},
): BattlesEvent[] | Refusal {
  if (!match.ending) {
    if (result === 0 && !match.rules?.draws) return drawsNotAllowed();
    return bringsData ? [annotated(match, ['data']), now.finish(result)] : [now.finish(result)];
  }
  if (resultOf(match) !== result) return matchOver(match);
  if (!bringsData) return [];
  return kindOf(match.terms).takesReports ? annotateWithinLimit(match, ['data']) : matchOver(match);
}

/** A player's word ends the match if it concedes, or agrees with the other's. Otherwise it waits, or disputes. */
export function playerReport(
  match: Match,
  playerId: string,
  result: Result,
  now: Now & { confirmBy: string },
): BattlesEvent[] | Refusal {
  const side = sideOf(match, playerId);
  if (!side) return notYourMatch();
  if (match.ending)
    return resultOf(match) === result
      ? []
      : (settleDispute(match, side, result, now.nowMs) ?? matchOver(match));
  if (result === 0 && !match.rules?.draws) return drawsNotAllowed();

  const otherSide = side === 1 ? 2 : 1;
  const [own, other] = [match.reports[side - 1], match.reports[otherSide - 1]];
  const { matchId, startedBy } = match.terms;
  const reported: BattlesEvent = {
    type: 'ResultReported',
    data: { matchId, side, result, confirmBy: match.confirmBy ?? now.confirmBy },
  };
  if (result === otherSide) return [reported, now.finish(result)];
  if (startedBy === 'referee' || match.rules?.results === 'referee') {
    return refuse(
      'forbidden',
      `Only the referee gives this match's result. You can concede, with the result ${otherSide}.`,
    );
  }
  if (own === result) return [];
  if (own !== null)
    return refuse('already_reported', `You have reported the result ${own}. You can still concede.`);
  if (other === null) return [reported];
  return [reported, other === result ? now.finish(result) : aborted(match.terms, 'disputed', now.nowMs)];
}

/** `playerId` is null for the referee. A player may only decline a match that another player put them into. */
export function abortMatch(match: Match, playerId: string | null, nowMs: number): BattlesEvent[] | Refusal {
  const side = playerId === null ? undefined : sideOf(match, playerId);
  if (playerId !== null && !side) return notYourMatch();
  if (match.ending) return statusOf(match) === 'aborted' ? [] : matchOver(match);
  if (playerId === null) return [aborted(match.terms, 'referee', nowMs)];
  if (match.terms.startedBy !== 'player' || side !== 2) {
    return refuse(
      'forbidden',
      'You can only abort a match that another player put you into. You can concede this one.',
    );
  }
  if (match.reports[1] !== null)
    return refuse(
      'already_reported',
      'You have reported a result, so you cannot decline. You can still concede.',
    );
  return [aborted(match.terms, 'declined', nowMs)];
}

/** Ends a match whose time is up. A lone report stands only if both players chose to play. */
export function enforceDeadline(match: Match, now: Now): BattlesEvent[] {
  const { terms, reports, confirmBy } = match;
  const expiresAtMs = Date.parse(terms.expiresAt ?? '');
  const confirmByMs = confirmBy ? Date.parse(confirmBy) : Infinity;
  if (match.ending || now.nowMs < Math.min(expiresAtMs, confirmByMs)) return [];
  const report = reports[0] ?? reports[1];
  if (report === null || confirmByMs > expiresAtMs) return [aborted(terms, 'timeout', now.nowMs)];

  return [bothChose(terms.startedBy) ? now.finish(report) : aborted(terms, 'unconfirmed', now.nowMs)];
}

export function annotate(match: Match, fields: DataField[]): BattlesEvent[] | Refusal {
  if (match.ending) return matchOver(match);
  return fields.length > 0 ? annotateWithinLimit(match, fields) : [];
}

function annotateWithinLimit(match: Match, fields: DataField[]): BattlesEvent[] | Refusal {
  if (match.annotations < MAX_ANNOTATIONS) return [annotated(match, fields)];
  return refuse('too_many_updates', `A match's data can be changed at most ${MAX_ANNOTATIONS} times.`);
}

function annotated({ terms }: Match, fields: DataField[]): BattlesEvent {
  return { type: 'MatchAnnotated', data: { matchId: terms.matchId, fields } };
}

function sideOf({ terms: { sides } }: Match, playerId: string): Side | undefined {
  return sides[0].playerId === playerId ? 1 : sides[1].playerId === playerId ? 2 : undefined;
}

function notYourMatch(): Refusal {
  return refuse('forbidden', 'You are not a player in this match.');
}
