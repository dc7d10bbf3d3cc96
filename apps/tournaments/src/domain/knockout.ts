import type { Side } from '@duelog/contracts';
import { fieldOf } from './field.js';
import { higherSeed, type Outcome, outcomeOf, VOID } from './outcome.js';
import { type Board, boardAt, type Place, type Seating, type Tournament } from './tournament.js';

export function bracketRounds(players: number): number {
  return Math.ceil(Math.log2(players));
}

/** The top two seeds can meet only in the final, the top four only in the semi-finals, and so on. */
export function firstRound(seeds: string[]): Seating[] {
  let tops = [0];
  for (let size = 2; size < seeds.length; size *= 2) tops = tops.flatMap((seed) => [seed, size - 1 - seed]);
  return tops.map((seed) => [seeds[seed]!, seeds[2 * tops.length - 1 - seed] ?? null]);
}

/** Three players have one semi-final, whose loser is third without playing. */
function hasThirdPlace({ rules, seeds }: Tournament, round: number): boolean {
  return rules.thirdPlace && round === rules.rounds && seeds.length >= 4;
}

/** The match for third place is the second board of the last round. */
export function isThirdPlace(tournament: Tournament, { round, board }: Place): boolean {
  return board === 2 && hasThirdPlace(tournament, round);
}

/** The round after the current one, which must be done. */
export function nextRound(tournament: Tournament): Seating[] {
  const round = tournament.rounds.length + 1;
  const length = tournament.rounds.at(-1)!.boards.length / 2 + Number(hasThirdPlace(tournament, round));
  return Array.from({ length }, (_, index) => dueAt(tournament, { round, board: index + 1 })!);
}

/** Whom the round before sends to a board. Undefined while either of those ties is open. */
export function dueAt(tournament: Tournament, place: Place): [string, string] | undefined {
  const takesLosers = isThirdPlace(tournament, place);
  const [one, other] = [1, 0].map((back) => {
    const feeder = boardAt(tournament, {
      round: place.round - 1,
      board: (takesLosers ? 2 : 2 * place.board) - back,
    })!;
    const winner = winnerOf(tournament, feeder);
    return winner && feeder.players[takesLosers ? 2 - winner : winner - 1];
  });
  return one && other ? [one, other] : undefined;
}

/** If both forfeit, the higher seed goes through, unless only the other is still in the tournament. */
export function winnerOf(tournament: Tournament, board: Board): Side | undefined {
  const result = outcomeOf(tournament, board)?.result;
  if (result !== 0) return result ?? undefined;
  const [first, second] = board.players.map((id) => fieldOf(tournament).plays(id!));
  return first === second ? higherSeed(tournament, board) : first ? 1 : 2;
}

function hasBegun({ games, forfeit }: Board): boolean {
  return forfeit !== null || games.some(({ status }) => status !== 'called' && status !== 'off');
}

/** Whether a tie still says who advances: no match that it leads to has begun. */
export function stillDecides(tournament: Tournament, { round, board }: Place): boolean {
  const next = tournament.rounds[round]?.boards;
  if (!next) return true;
  const ledTo = hasThirdPlace(tournament, round + 1) ? next : [next[Math.ceil(board / 2) - 1]!];
  return !ledTo.some(hasBegun);
}

/** A tie that a correction opens too late to be played on counts as a void, until it is given a result. */
export function outcomeAt(tournament: Tournament, place: Place): Outcome | undefined {
  const outcome = outcomeOf(tournament, boardAt(tournament, place)!);
  if (outcome || tournament.rules.format !== 'knockout') return outcome;
  return tournament.status === 'finished' || !stillDecides(tournament, place) ? VOID : undefined;
}

/** Whether a board's players can still change, as they do when a tie of the round before is corrected. */
export function isProvisional(tournament: Tournament, place: Place): boolean {
  const feeder = { round: place.round - 1, board: isThirdPlace(tournament, place) ? 1 : 2 * place.board };
  return tournament.rules.format === 'knockout' && place.round > 1 && stillDecides(tournament, feeder);
}

/** How far each entry has come, for the ranks: the round that they are in or lost in, or one beyond for its winners. */
export function depths(tournament: Tournament): Map<string, number> {
  const reached = new Map<string, number>();
  for (const [index, { boards }] of tournament.rounds.entries()) {
    const round = index + 1;
    for (const [at, board] of boards.entries()) {
      const winner = round === tournament.rounds.length ? winnerOf(tournament, board) : undefined;
      const [depth, gain] = isThirdPlace(tournament, { round, board: at + 1 })
        ? [round - 1, 0.5]
        : [round, 1];
      for (const [side, id] of board.players.entries())
        if (id) reached.set(id, depth + (winner === side + 1 ? gain : 0));
    }
  }
  return reached;
}

/** The entries that have a match yet to play, those of a tie that a void has opened again among them. */
export function survivors(tournament: Tournament): string[] {
  const round = tournament.rounds.length;
  const reopened = (tournament.rounds.at(-2)?.boards ?? []).filter(
    (board, at) =>
      !winnerOf(tournament, board) && stillDecides(tournament, { round: round - 1, board: at + 1 }),
  );
  return [...reopened, ...tournament.rounds.at(-1)!.boards].flatMap((board) => {
    const winner = winnerOf(tournament, board);
    if (!winner || hasThirdPlace(tournament, round + 1)) return board.players.filter((id) => id !== null);
    return round === tournament.rules.rounds ? [] : board.players[winner - 1]!;
  });
}
