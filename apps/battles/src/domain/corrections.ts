import {
  Aliases,
  type Amendment,
  type BattlesEvent,
  type EventData,
  kindOf,
  type MatchEdit,
  type Pair,
  type Refusal,
  refuse,
  refuseField,
  type Result,
  resultSchema,
  selfMatch,
} from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { type Correction, type Match, playerIdsOf, resultOf, statusOf, verdictsOf } from './match.js';
import { playerBanned, refuseFuture } from './past-results.js';
import { drawsNotAllowed } from './reports.js';

export const MAX_CORRECTIONS_PER_MATCH = 100;

/** What the commits of one void, merge or undoing have in common. */
export type Mark = Pick<EventData<'MatchesCorrected'>, 'voidId' | 'mergeId' | 'more'>;

export function stillPlaying(): Refusal {
  return refuse('match_playing', 'This match has not ended. The referee can end or abort it.');
}

export function refuseScorer(match: Match, onlyRecorded = false): Refusal | undefined {
  // Only the tournament knows whether it has prizes, and so whether a scorer may run it.
  if (onlyRecorded && match.terms.tournament)
    return refuse('forbidden', "A scorer corrects a tournament's game on its board, in the tournament.");
  if (!onlyRecorded || match.ending?.recorded) return undefined;
  return refuse(
    'forbidden',
    "A scorer mends only results that were recorded after the fact. Use an admin's key.",
  );
}

/** Matches that count for nothing already are left as they are. */
export function voidMatches(matches: Match[], mark: Mark = {}): Amendment[] {
  const ended = matches.filter((match) => statusOf(match) === 'ended');
  return correcting(ended, null, mark);
}

/**
 * Gives matches the results that they had before they were voided. It spares those whose last verdict `isUndone` does
 * not name, and those whose players are now one.
 */
export function restoreMatches(
  matches: Match[],
  isUndone: (verdict: Correction) => boolean,
  aliases: Aliases,
  mark: Mark,
): Amendment[] {
  const voided = matches.filter((match) => {
    const last = verdictsOf(match).at(-1);
    return last?.result === null && isUndone(last) && !aliases.areOne(...playerIdsOf(match));
  });
  const resultBefore = (match: Match) => (verdictsOf(match).at(-2) ?? match.ending)?.result;
  return [...resultSchema.values].flatMap((result) =>
    correcting(
      voided.filter((match) => resultBefore(match) === result),
      result,
      mark,
    ),
  );
}

/** Gives an ended, aborted or voided match a result. If Duelog decided the match, that can only undo a void. */
export function correctResult(
  match: Match,
  result: Result,
  game: InstalledGame | undefined,
  aliases = new Aliases(),
): Amendment[] | Refusal {
  const { terms, ending, rules } = match;
  if (!ending) return stillPlaying();
  if (!kindOf(terms).takesReports && result !== ending.result) {
    return refuse(
      'game_resolved',
      'Duelog decided this match, so it takes only its own result. Void it instead.',
    );
  }
  if (result === 0 && ending.result !== 0 && !(rules ?? game)?.draws) return drawsNotAllowed();
  if (aliases.areOne(...playerIdsOf(match)))
    return refuse('self_match', "This match's players have been merged into one. Undo the merge first.");
  if (resultOf(match) === result) return [];
  return refuseWorn(match) ?? correcting([match], result, {});
}

/** The result stays with its side, and a voided match stays voided. */
export function editMatch(
  match: Match,
  edit: MatchEdit,
  aliases: Aliases,
  nowMs: number,
): Amendment[] | Refusal {
  const { terms, ending } = match;
  if (!ending?.recorded)
    return refuse(
      'not_recorded',
      'Only a result that was recorded after the fact can be edited. Void this one.',
    );
  const present = playerIdsOf(match) as Pair<string>;
  // To name the player whom a side leads to already changes nothing, so undoing their merge still gives it back.
  const [first, second] = (edit.playerIds ?? present).map(
    (named) => present.find((id) => aliases.resolve(id) === named) ?? named,
  ) as Pair<string>;
  const { playedAt = ending.endedAt } = edit;
  const isMoved = first !== present[0] || second !== present[1];
  if (edit.playerIds && aliases.areOne(first, second)) return selfMatch();
  if (isMoved && terms.tournament)
    return refuseField(
      'players',
      "A tournament's game keeps the players of its pairing. Merge them, or void it",
    );
  if (!isMoved && playedAt === ending.endedAt) return [];
  if (edit.hasBannedPlayer && isMoved) return playerBanned();
  if (edit.hasCasualGuest && isMoved && terms.ranked)
    return refuseField('players', 'A guest plays unranked, and this result is ranked');

  const { matchId, unrankedReason } = terms;
  return (
    refuseFuture(Date.parse(playedAt), nowMs) ??
    refuseWorn(match) ?? [
      { type: 'MatchEdited', data: { matchId, unrankedReason, playerIds: [first, second], playedAt } },
    ]
  );
}

export function correctReason(match: Match, index: number): BattlesEvent[] | Refusal {
  const correction = match.corrections[index];
  if (!correction)
    return refuse('not_found', "This match has no such correction. They count from 0, in the match's order.");
  if (index === 0 && match.settlement)
    return refuse('forbidden', "A player's concession has no reason to correct.");
  return [
    { type: 'ReasonCorrected', data: { matchIds: [match.terms.matchId], positions: [correction.position] } },
  ];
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

export function correctedIn(events: readonly BattlesEvent[]): string[] {
  return events.flatMap(({ type, data }) => (type === 'MatchesCorrected' ? data.matchIds : []));
}

function correcting(matches: Match[], result: Result | null, mark: Mark): Amendment[] {
  const matchIds = matches.map(({ terms }) => terms.matchId);
  return matchIds.length > 0 ? [{ type: 'MatchesCorrected', data: { matchIds, result, ...mark } }] : [];
}

function refuseWorn({ corrections }: Match): Refusal | undefined {
  if (corrections.length < MAX_CORRECTIONS_PER_MATCH) return undefined;
  return refuse('too_many_updates', `A match can be corrected at most ${MAX_CORRECTIONS_PER_MATCH} times.`);
}
