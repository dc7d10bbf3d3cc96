import {
  formatCents,
  type PairingRecord,
  type PlacingRecord,
  type RoundRecord,
  type Tournament as ShownTournament,
} from '@duelog/contracts';
import { fieldOf } from './field.js';
import { outcomeAt } from './knockout.js';
import { standingsOf } from './standings.js';
import { boardAt, type Place, playerOf, type Tournament } from './tournament.js';

// A tournament as the API shows it, but for the players' names.

export function shownTournament(tournament: Tournament, name: string): ShownTournament {
  const { id, status, createdAt, endedAt } = tournament;
  const { prizeCents, ...rules } = tournament.rules;
  const [round, entrants] = [tournament.rounds.length, fieldOf(tournament).entrants.length];
  return {
    id,
    name,
    ...rules,
    prizes: prizeCents.map(formatCents),
    status,
    round,
    entrants,
    createdAt,
    endedAt,
  };
}

export function roundRecord(tournament: Tournament, round: number): RoundRecord | undefined {
  const found = tournament.rounds[round - 1];
  return (
    found && {
      round,
      pairings: found.boards.map((_board, index) => pairingRecord(tournament, { round, board: index + 1 })),
      halfPointByes: found.halfPointByes.map((id) => fieldOf(tournament).of(id).playerId),
    }
  );
}

export function pairingRecord(tournament: Tournament, place: Place): PairingRecord {
  const board = boardAt(tournament, place)!;
  const [one, other] = board.players.map((id) => id && fieldOf(tournament).of(id).playerId);
  const outcome = outcomeAt(tournament, place);
  const games = board.games.flatMap(({ matchId, result }, index) =>
    matchId ? { leg: index + 1, matchId, result } : [],
  );
  const last = outcome ? undefined : board.games.at(-1);
  const openStatus =
    last?.status === 'aborted' ? 'undecided' : last?.status === 'playing' ? 'playing' : 'waiting';
  return {
    board: place.board,
    playerIds: [one!, other ?? null],
    status: outcome ? 'done' : openStatus,
    matchId: games.at(-1)?.matchId ?? null,
    matchIds: games.map(({ matchId }) => matchId),
    result: outcome?.result ?? null,
    forfeit: outcome?.kind === 'forfeit',
    games,
    decideBy: last?.status === 'aborted' ? last.decideBy! : null,
  };
}

export function placingRecords(tournament: Tournament): Required<PlacingRecord>[] {
  const prizes = new Map<string, number>();
  for (const { playerId, cents } of tournament.prizes) {
    const entry = tournament.entries.find(
      ({ id, mergedInto }) => id === playerId || mergedInto.includes(playerId),
    );
    const owner = entry ? playerOf(entry) : playerId;
    prizes.set(owner, (prizes.get(owner) ?? 0) + cents);
  }
  return standingsOf(tournament).map(({ entrant: { playerId, seed, rating, left, byes }, ...standing }) => ({
    ...standing,
    playerId,
    seed,
    rating,
    withdrawn: left !== null,
    byes,
    prize: prizes.has(playerId) ? formatCents(prizes.get(playerId)!) : null,
  }));
}
