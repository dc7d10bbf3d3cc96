import {
  type BoardRequest,
  kindOfGame,
  MAX_LEGS,
  type Refusal,
  refuse,
  refuseField,
  type Result,
  selfMatch,
  type TournamentsEvent,
  unknownGame,
} from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { fieldOf } from './field.js';
import { callOff, inMatchOrder } from './games.js';
import { dueAt, isProvisional } from './knockout.js';
import { isUnderWay, outcomeOf } from './outcome.js';
import { noSuchBoard, whenOver } from './refusals.js';
import { type Board, boardAt, type Place, type Tournament, turned } from './tournament.js';

/** Well below what battles allows for one match, which the operator may want to correct too. */
export const MAX_RESULTS_PER_BOARD = 50;

type Entering = Place &
  BoardRequest & { game: InstalledGame | undefined; newMatchId: string; hasGuest?: boolean };

/** The organiser's word on a board. It can be given again, after the finish too. */
export function enterResult(tournament: Tournament, entering: Entering): TournamentsEvent[] | Refusal {
  const { round, board: number } = entering;
  const board = boardAt(tournament, entering);
  if (!board) return noSuchBoard();
  if (tournament.status === 'cancelled') return whenOver(tournament)!;
  if (board.players[1] === null) return refuse('bye_board', 'This board is a bye, and takes no result.');
  if (isProvisional(tournament, entering) && !dueAt(tournament, entering))
    return refuse(
      'round_unfinished',
      `A tie of round ${round - 1} that leads to board ${number} is open again.`,
    );
  if (board.entered >= MAX_RESULTS_PER_BOARD)
    return refuse('too_many_updates', `A board takes at most ${MAX_RESULTS_PER_BOARD} results.`);
  return entering.forfeit ? forfeit(tournament, board, entering) : played(tournament, board, entering);
}

/** A forfeit never counts in ratings, so one that corrects a played result voids its match. */
function forfeit(tournament: Tournament, board: Board, entering: Entering): TournamentsEvent[] {
  const { round, board: number, result } = entering;
  if (board.forfeit?.result === result) return [];
  const wasPlayed = outcomeOf(tournament, board)?.kind === 'played' && lastScoredLeg(board) > 0;
  return [
    ...(wasPlayed ? [resultEntered(tournament, board, entering, lastScoredLeg(board), null)] : []),
    {
      type: 'BoardForfeited',
      data: { tournamentId: tournament.id, round, board: number, result, reason: 'organiser' },
    },
  ];
}

function played(tournament: Tournament, board: Board, entering: Entering): TournamentsEvent[] | Refusal {
  const { game, result, leg = usualLeg(tournament, board) } = entering;
  const isKnockout = tournament.rules.format === 'knockout';
  const known = board.games[leg - 1];
  const [one, other] = board.players.map((id) => fieldOf(tournament).of(id!));
  if (!game) return unknownGame();
  if (!kindOfGame(game).takesReports)
    return refuse(
      'game_resolved',
      `Duelog decides ${game.name} matches itself. Give a forfeit, or void the match.`,
    );
  if (result === 0 && !game.draws)
    return refuse('draw_not_allowed', 'This game has no draws. Give the result 1 or 2.');
  if (known?.status === 'over' && known.result === result && !board.forfeit) return [];
  if (one === other) return selfMatch();
  if (leg > MAX_LEGS) return refuse('too_many_updates', `A board has at most ${MAX_LEGS} games.`);
  if (leg !== usualLeg(tournament, board) && !(isKnockout && known?.matchId && known.status !== 'off'))
    return refuseField(
      'leg',
      `The board has no such game. Leave this out, or give ${usualLeg(tournament, board)}`,
    );
  if (!known && [one, other].some((entrant) => entrant!.left && entrant!.left !== 'request'))
    return refuse(
      'player_banned',
      'One of the players is banned or deleted, so no new result of theirs counts.',
    );
  const calledOff = known ? [] : callOff(tournament, entering);
  return [...calledOff, resultEntered(tournament, board, entering, leg, result)];
}

/** The game that a result is taken to be of: the last of a decided tie, or the one that lacks a result, or a new one. */
function usualLeg(tournament: Tournament, board: Board): number {
  const isDecided = outcomeOf(tournament, { ...board, forfeit: null })?.kind === 'played';
  if (isDecided && lastScoredLeg(board) > 0) return lastScoredLeg(board);
  const last = board.games.at(-1);
  const lacksResult = last?.matchId && (isUnderWay(last) || (last.status === 'over' && last.result === null));
  return board.games.length + (lacksResult ? 0 : 1);
}

function lastScoredLeg({ games }: Board): number {
  return games.findLastIndex(({ status, result }) => status === 'over' && result !== null) + 1;
}

function resultEntered(
  tournament: Tournament,
  board: Board,
  { round, board: number, game, newMatchId, hasGuest }: Entering,
  leg: number,
  result: Result | null,
): TournamentsEvent {
  const data = {
    tournamentId: tournament.id,
    round,
    board: number,
    leg,
    matchId: board.games[leg - 1]?.matchId ?? newMatchId,
    game: tournament.rules.game,
    rulesVersion: game?.rulesVersion ?? 1,
    // As they entered, so that undoing a merge gives each their games back.
    playerIds: inMatchOrder(tournament, board.players, leg),
    result: turned(tournament, leg, result),
    ...(hasGuest && { hasGuest }),
  };
  return { type: 'ResultEntered', data };
}
