import type { EventData, Pair, Result, Side, TournamentGame, TournamentsEvent } from '@duelog/contracts';

import { isUnderWay, outcomeOf } from './outcome.js';
import { type Board, boardAt, isOver, isSwapped, type Place, type Tournament, turned } from './tournament.js';

// What the other services say of a game. Each decider does nothing when it has heard the same before.

type Leg = Place & { leg: number };

/** A board's two players, in the order of one leg's match. */
export function inMatchOrder(
  tournament: Tournament,
  [one, other]: (string | null)[],
  leg: number,
): Pair<string> {
  return isSwapped(tournament, leg) ? [other!, one!] : [one!, other!];
}

/** Stops the board's game, if one is waiting for its players or being played. */
export function callOff(tournament: Tournament, place: Place): TournamentsEvent[] {
  const { games } = boardAt(tournament, place)!;
  const last = games.at(-1);
  if (last?.status !== 'called' && last?.status !== 'playing') return [];
  return [
    {
      type: 'GameCalledOff',
      data: { ...at(tournament, { ...place, leg: games.length }), matchId: last.matchId },
    },
  ];
}

/** A match can start while its calling off is on the way. */
export function gameBegan(tournament: Tournament, leg: TournamentGame, matchId: string): TournamentsEvent[] {
  const game = gameAt(tournament, leg);
  if (!game || game.matchId) return [];
  return [
    {
      type: game.status === 'off' ? 'GameCalledOff' : 'GameBegan',
      data: { ...at(tournament, leg), matchId },
    },
  ];
}

export function gameMissed(tournament: Tournament, leg: TournamentGame, absent: Side[]): TournamentsEvent[] {
  return gameAt(tournament, leg)?.status === 'called' ? [forfeitedBy(tournament, leg, absent)] : [];
}

/** An aborted match waits for the organiser until `decideBy`, unless it shows who stayed away. */
export function gameEnded(
  tournament: Tournament,
  leg: TournamentGame,
  { matchId, result, absent = [] }: Pick<EventData<'MatchEnded'>, 'matchId' | 'result' | 'absent'>,
  { battlesPosition, decideBy }: { battlesPosition: number; decideBy: string },
): TournamentsEvent[] {
  const game = gameAt(tournament, leg);
  if (!game || battlesPosition <= game.battlesPosition) return [];
  const data = { ...at(tournament, leg), matchId, result, battlesPosition };
  const { forfeit, games } = boardAt(tournament, leg)!;
  if (game.status === 'off') {
    // The logs have no common order, so news of a ban can overtake the end of a game that came first.
    const wasInTime = result !== null && forfeit?.reason === 'withdrawn' && leg.leg === games.length;
    return wasInTime && !isOver(tournament) ? [{ type: 'GameScored', data }] : [];
  }
  if (result !== null) return [{ type: 'GameScored', data }];
  if (!isUnderWay(game)) return [];
  const aborted: TournamentsEvent = { type: 'GameScored', data: { ...data, decideBy } };
  return absent.length > 0 ? [aborted, forfeitedBy(tournament, leg, absent)] : [aborted];
}

export function gameCorrected(
  tournament: Tournament,
  leg: Leg,
  { result, battlesPosition }: { result: Result | null; battlesPosition: number },
): TournamentsEvent[] {
  const game = gameAt(tournament, leg);
  if (!game?.matchId || game.status === 'off' || battlesPosition <= game.battlesPosition) return [];
  return [
    { type: 'GameScored', data: { ...at(tournament, leg), matchId: game.matchId, result, battlesPosition } },
  ];
}

/** Both players forfeit a board that the organiser has left undecided. */
export function enforceDecideBy(tournament: Tournament, nowMs: number): TournamentsEvent[] {
  return lastRounds(tournament).flatMap(([place, board]) => {
    const game = board.games.at(-1);
    if (game?.status !== 'aborted' || nowMs < Date.parse(game.decideBy!) || outcomeOf(tournament, board))
      return [];
    return {
      type: 'BoardForfeited',
      data: { tournamentId: tournament.id, ...place, result: 0, reason: 'undecided' },
    };
  });
}

/** The boards that can be open: those of the current round, and in a knock-out of the one before. */
export function lastRounds({ rules, rounds }: Tournament): [Place, Board][] {
  const first = Math.max(rounds.length - (rules.format === 'knockout' ? 2 : 1), 0);
  return rounds
    .slice(first)
    .flatMap(({ boards }, index) =>
      boards.map((board, at): [Place, Board] => [{ round: first + index + 1, board: at + 1 }, board]),
    );
}

/** The result when these sides do not play. */
export function forfeitResult(absent: Side[]): Result {
  return absent.length === 1 ? ((3 - absent[0]!) as Side) : 0;
}

function forfeitedBy(tournament: Tournament, { round, board, leg }: Leg, absent: Side[]): TournamentsEvent {
  const result = turned(tournament, leg, forfeitResult(absent));
  return {
    type: 'BoardForfeited',
    data: { tournamentId: tournament.id, round, board, result, reason: 'absent' },
  };
}

function gameAt(tournament: Tournament, leg: Leg) {
  return boardAt(tournament, leg)?.games[leg.leg - 1];
}

function at({ id: tournamentId }: Tournament, { round, board, leg }: Leg) {
  return { tournamentId, round, board, leg };
}
