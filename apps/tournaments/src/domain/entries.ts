import {
  type EventData,
  MAX_ENTRANTS,
  type Refusal,
  refuse,
  refuseField,
  type TournamentsEvent,
} from '@duelog/contracts';
import { isDeepStrictEqual } from 'node:util';
import { fieldOf } from './field.js';
import { depths } from './knockout.js';
import { whenOver } from './refusals.js';
import { tournamentFull } from './set-up.js';
import { mergeStep, playerOf, type Tournament } from './tournament.js';

/** Entering again changes the byes to come, or brings a withdrawn player back. Until the start it renews the rating. */
export function enter(
  tournament: Tournament,
  { playerId, rating, byes: asked }: { playerId: string; rating: number; byes?: number[] },
): TournamentsEvent[] | Refusal {
  const { id: tournamentId, rules, status, entries, rounds } = tournament;
  const known = fieldOf(tournament).find(playerId);
  const refusal = whenOver(tournament) ?? faultInByes(tournament, asked ?? [], known?.byes ?? []);
  if (refusal) return refusal;
  if (!known && status === 'running' && rules.format !== 'swiss')
    return refuse('tournament_started', 'Only a Swiss takes new players after its start.');
  if (!known && entries.length >= MAX_ENTRANTS[rules.format]) return tournamentFull(rules.format);

  const kept = known?.byes.filter((round) => !asked || round <= rounds.length) ?? [];
  const terms = {
    rating: known && status === 'running' ? known.rating : rating,
    byes: [...new Set([...kept, ...(asked ?? [])])].sort((a, b) => a - b),
  };
  if (known && !known.left && isDeepStrictEqual(terms, { rating: known.rating, byes: known.byes })) return [];
  return [{ type: 'PlayerEntered', data: { tournamentId, playerId: known?.id ?? playerId, ...terms } }];
}

function faultInByes({ rules, rounds }: Tournament, asked: number[], had: number[]): Refusal | undefined {
  if (asked.length > 0 && rules.format !== 'swiss')
    return refuseField('byes', 'Only a Swiss has half-point byes');
  if (asked.some((round) => round > (rules.rounds ?? Infinity)))
    return refuseField('byes', `The tournament has ${rules.rounds} rounds`);
  const late = asked.find((round) => round <= rounds.length && !had.includes(round));
  return late ? refuseField('byes', `Round ${late} has been paired already`) : undefined;
}

/** A ban or a deletion is noted for one who had left already too, since it costs them any prize. */
export function withdraw(
  tournament: Tournament,
  playerId: string,
  reason: EventData<'PlayerWithdrawn'>['reason'],
): TournamentsEvent[] | Refusal {
  return (
    whenOver(tournament) ??
    tournament.entries
      .filter((entry) => playerOf(entry) === playerId)
      .filter(({ left }) => left === null || (reason !== 'request' && left !== reason))
      .map(({ id }) => ({
        type: 'PlayerWithdrawn',
        data: { tournamentId: tournament.id, playerId: id, reason },
      }))
  );
}

/** In a knock-out the player keeps whichever entry has come further, since the other is out or would be sooner. */
export function merge(tournament: Tournament, fromId: string, intoId: string): TournamentsEvent[] {
  const [from, into] = [fromId, intoId].map((playerId) => fieldOf(tournament).find(playerId));
  if (!from) return [];
  const data = { tournamentId: tournament.id, playerId: fromId, intoId };
  if (tournament.rules.format !== 'knockout') return [{ type: 'EntrantMerged', data }];
  const reached = depths(tournament);
  const further = into && (reached.get(into.id) ?? 0) >= (reached.get(from.id) ?? 0) ? into : from;
  return [{ type: 'EntrantMerged', data: { ...data, playsOn: further.id } }];
}

export function unmerge({ id, entries }: Tournament, fromId: string, intoId: string): TournamentsEvent[] {
  return entries.some((entry) => mergeStep(entry, fromId, intoId) >= 0)
    ? [{ type: 'EntrantUnmerged', data: { tournamentId: id, playerId: fromId, intoId } }]
    : [];
}
