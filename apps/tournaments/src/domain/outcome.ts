import { MAX_LEGS, type Result, type Side } from '@duelog/contracts';
import type { Board, Game, Tournament } from './tournament.js';

/** How often a drawn tie of a knock-out is played again, before it goes to the higher seed. */
export const MAX_REPLAYS = 2;

/** How a board ended. A forfeit with the result 0 is a loss for both, and so is a void. */
export interface Outcome {
  kind: 'played' | 'forfeit' | 'bye' | 'void';
  result: Result | null;
}

export const VOID: Outcome = { kind: 'void', result: null };

/** Undefined while the board is open. */
export function outcomeOf(tournament: Tournament, board: Board): Outcome | undefined {
  if (board.players[1] === null) return { kind: 'bye', result: 1 };
  if (board.forfeit) return { kind: 'forfeit', result: board.forfeit.result };
  if (tournament.rules.format === 'knockout') {
    const result = tieWinner(tournament, board);
    return result && { kind: 'played', result };
  }
  const game = board.games.findLast(({ status }) => status === 'over');
  return game && { kind: game.result === null ? 'void' : 'played', result: game.result };
}

export function isUnderWay({ status }: Game): boolean {
  return status === 'called' || status === 'playing' || status === 'aborted';
}

export function isRoundDone(tournament: Tournament): boolean {
  return tournament.rounds.at(-1)?.boards.every((board) => outcomeOf(tournament, board)) ?? true;
}

export function higherSeed({ seeds }: Tournament, { players }: Board): Side {
  return seeds.indexOf(players[0]) < seeds.indexOf(players[1]!) ? 1 : 2;
}

/** A voided game is played again. */
function tieWinner(tournament: Tournament, board: Board): Side | undefined {
  const { bestOf } = tournament.rules;
  const results = board.games.flatMap(({ status, result }) => (status === 'over' ? (result ?? []) : []));
  const lead =
    results.filter((result) => result === 1).length - results.filter((result) => result === 2).length;
  const isSpent = board.games.length >= MAX_LEGS && !board.games.some(isUnderWay);
  const gamesLeft = isSpent ? 0 : Math.max(bestOf - results.length, 0);
  if (Math.abs(lead) > gamesLeft) return lead > 0 ? 1 : 2;
  return isSpent || results.length >= bestOf + MAX_REPLAYS ? higherSeed(tournament, board) : undefined;
}
