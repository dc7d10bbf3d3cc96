import { isDeepStrictEqual } from 'node:util';
import { isRefusal, type Refusal, refuse, refuseField, type TournamentsEvent } from '@duelog/contracts';
import { cardsOf, totalOf } from './cards.js';
import { fieldOf } from './field.js';
import { bracketRounds, firstRound, nextRound } from './knockout.js';
import { isRoundDone } from './outcome.js';
import { roundUnfinished, whenOver } from './refusals.js';
import { bergerRound, roundsPerCycle } from './round-robin.js';
import { prizesOf } from './standings.js';
import type { SwissBoards, SwissRound } from './swiss/pair-swiss.js';
import { after, type Seating, type Tournament } from './tournament.js';

/** `pairSwiss`, wherever it is run. */
export type PairSwiss = (round: SwissRound) => SwissBoards | null | Promise<SwissBoards | null>;

/** How long after its `startsAt` an online tournament waits for a second entrant, before it is cancelled. */
export const MAX_START_DELAY_MS = 3_600_000;

/** Pairs the next round, and with the first starts the tournament. A round that has been paired stays as it is. */
export async function pairRound(
  tournament: Tournament,
  { round, pairings }: { round: number; pairings?: Seating[] },
  pairSwiss: PairSwiss,
): Promise<TournamentsEvent[] | Refusal> {
  const paired = tournament.rounds.length;
  if (round <= paired) return pairings ? pairAgain(tournament, round, pairings) : [];
  const refusal = whenOver(tournament) ?? (isRoundDone(tournament) ? undefined : roundUnfinished(tournament));
  if (refusal) return refusal;
  if (paired > 0 && paired === tournament.rules.rounds)
    return refuse('no_such_round', `All ${paired} rounds have been played. Finish the tournament.`);
  if (round > paired + 1) return refuse('no_such_round', `The next round is ${paired + 1}.`);
  if (paired === 0 && fieldOf(tournament).active.length < 2)
    return refuse('no_pairing', 'A tournament needs two players. Enter more.');

  const start = paired === 0 ? [started(tournament)] : [];
  const running = after(tournament, start);
  const seatings = pairings ? ownSeatings(running, pairings) : await computedSeatings(running, pairSwiss);
  return isRefusal(seatings) ? seatings : [...start, roundPaired(running, round, seatings)];
}

export function finish(tournament: Tournament): TournamentsEvent[] | Refusal {
  const { id: tournamentId, status } = tournament;
  if (status === 'finished') return [];
  if (status === 'open')
    return refuse('tournament_not_started', 'No round has been paired. Cancel it instead.');
  const refusal = whenOver(tournament) ?? (isRoundDone(tournament) ? undefined : roundUnfinished(tournament));
  return refusal ?? [{ type: 'TournamentFinished', data: { tournamentId, prizes: prizesOf(tournament) } }];
}

/** What an online tournament does by itself: it starts, pairs each round, and finishes when none is left to pair. */
export async function runItself(
  tournament: Tournament,
  nowMs: number,
  pairSwiss: PairSwiss,
): Promise<TournamentsEvent[]> {
  const { id: tournamentId, rules, status, rounds } = tournament;
  const lateMs = rules.startsAt ? nowMs - Date.parse(rules.startsAt) : -1;
  const isDue = status === 'open' ? lateMs >= 0 : status === 'running' && isRoundDone(tournament);
  if (rules.play !== 'online' || !isDue) return [];
  const pairing = await pairRound(tournament, { round: rounds.length + 1 }, pairSwiss);
  if (!isRefusal(pairing)) return pairing;
  const ending = finish(tournament);
  if (!isRefusal(ending)) return ending;
  return lateMs >= MAX_START_DELAY_MS ? [{ type: 'TournamentCancelled', data: { tournamentId } }] : [];
}

function started(tournament: Tournament): TournamentsEvent {
  const { id: tournamentId, rules } = tournament;
  const seeds = fieldOf(tournament).entrants.map(({ id }) => id);
  const rounds =
    rules.format === 'round-robin'
      ? rules.cycles * roundsPerCycle(seeds.length)
      : (rules.rounds ?? bracketRounds(seeds.length));
  return { type: 'TournamentStarted', data: { tournamentId, rounds, seeds } };
}

function roundPaired(tournament: Tournament, round: number, pairings: Seating[]): TournamentsEvent {
  const seated = new Set(pairings.flat());
  const halfPointByes = fieldOf(tournament)
    .active.filter(
      ({ id, byes }) => tournament.rules.format === 'swiss' && byes.includes(round) && !seated.has(id),
    )
    .map(({ id }) => id);
  return { type: 'RoundPaired', data: { tournamentId: tournament.id, round, pairings, halfPointByes } };
}

/** Over the board, the organiser's own pairings can replace the current round's until it has a result. */
function pairAgain(tournament: Tournament, round: number, pairings: Seating[]): TournamentsEvent[] | Refusal {
  const field = fieldOf(tournament);
  const { boards } = tournament.rounds[round - 1]!;
  const standing = boards.map(({ players }) => players.map((id) => id && field.of(id).playerId));
  if (isDeepStrictEqual(standing, pairings)) return [];
  const isUntouched = round === tournament.rounds.length && boards.every(({ games }) => games.length === 0);
  if (!isUntouched || tournament.status !== 'running')
    return refuse('round_paired', `Round ${round} has begun with other pairings, which stand.`);
  const seatings = ownSeatings(tournament, pairings);
  return isRefusal(seatings) ? seatings : [roundPaired(tournament, round, seatings)];
}

function ownSeatings(tournament: Tournament, pairings: Seating[]): Seating[] | Refusal {
  if (tournament.rules.format === 'knockout')
    return refuseField('pairings', 'A knock-out is paired by its bracket');
  const field = fieldOf(tournament);
  const seen = new Set<string>();
  for (const [index, playerId] of pairings.flat().entries()) {
    if (playerId === null) continue;
    const path = `pairings.${Math.floor(index / 2)}.${index % 2}`;
    const entrant = field.find(playerId);
    if (!entrant) return refuseField(path, 'This player has not entered the tournament');
    if (entrant.left) return refuseField(path, 'This player has withdrawn. Enter them again first');
    if (seen.has(playerId)) return refuseField(path, 'This player is paired twice');
    seen.add(playerId);
  }
  return pairings.map(([one, other]) => [field.find(one)!.id, other && field.find(other)!.id]);
}

async function computedSeatings(tournament: Tournament, pairSwiss: PairSwiss): Promise<Seating[] | Refusal> {
  const { rules, rounds, seeds } = tournament;
  switch (rules.format) {
    case 'knockout':
      return rounds.length === 0 ? firstRound(seeds) : nextRound(tournament);
    case 'round-robin':
      return bergerRound(seeds, rounds.length + 1).filter(
        ([one, other]) => other !== null || fieldOf(tournament).plays(one),
      );
    case 'swiss':
      return swissSeatings(tournament, pairSwiss);
  }
}

async function swissSeatings(tournament: Tournament, pairSwiss: PairSwiss): Promise<Seating[] | Refusal> {
  const round = tournament.rounds.length + 1;
  const cards = cardsOf(tournament);
  const order = fieldOf(tournament)
    .active.map((entrant) => ({ ...entrant, halves: 2 * totalOf(cards.get(entrant.playerId)!) }))
    .sort((a, b) => b.halves - a.halves);
  const places = new Map<string | null, number>(order.map(({ playerId }, place) => [playerId, place]));
  const field = order.map(({ playerId, halves, byes }) => {
    const card = cards.get(playerId)!;
    return {
      halves,
      met: card.flatMap(({ opponentId }) => places.get(opponentId) ?? []),
      sides: card.flatMap(({ kind, side }) => (kind === 'forfeit' ? [] : (side ?? []))),
      hadBye: card.some(({ kind }) => kind === 'bye'),
      awayIn: byes.map((away) => away - round),
    };
  });
  const boards =
    field.length >= 2 && (await pairSwiss({ field, laterRounds: tournament.rules.rounds! - round }));
  if (boards) return boards.map(([one, other]) => [order[one]!.id, other === null ? null : order[other]!.id]);
  return refuse(
    'no_pairing',
    `Round ${round} has no pairing without a second meeting or a second bye. Finish the tournament, or give your own.`,
  );
}
