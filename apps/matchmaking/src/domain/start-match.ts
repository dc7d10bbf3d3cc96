import {
  type EventData,
  kindFields,
  kindOfGame,
  type MatchmakingEvent,
  type Pair,
  type Refusal,
  refuse,
  selfMatch,
  type StartedBy,
} from '@duelog/contracts';
import { type Game, SEED_ALGORITHM } from '@duelog/game-kit';
import { busyness, type Entrant, type Role, unfitness } from './entrant.js';
import { closeTicket } from './seat.js';

export interface Bot {
  loadout: unknown;
}

export interface Start {
  matchId: string;
  game: Game;
  startedBy: StartedBy;
  sides: [Entrant, Entrant | Bot];
  seed: string;
  nowMs: number;
  /** For a game that sets no time limit of its own. */
  matchSeconds: number;
  /** Given when the match counts towards the repeat limit: the two players' matches in the last 24 hours. */
  repeats?: { count: number; limit: number };
}

const ROLES: Record<StartedBy, Pair<Role>> = {
  player: ['You', 'The opponent'],
  challenge: ['The opponent', 'You'],
  queue: ['Player 1', 'Player 2'],
  referee: ['Player 1', 'Player 2'],
};

export function startMatch(start: Start): MatchmakingEvent[] | Refusal {
  const refusal = obstacle(start);
  if (refusal) return refusal;
  const { matchId, game, startedBy, sides, seed, nowMs, repeats } = start;
  const isRepeat = repeats !== undefined && repeats.count >= repeats.limit;
  const unrankedReason = !isEntrant(sides[1]) ? 'bot' : isRepeat ? 'repeat_limit' : null;
  const data: EventData<'MatchStarted'> = {
    matchId,
    game: game.id,
    rulesVersion: game.rulesVersion,
    ...kindFields(kindOfGame(game)),
    sides: [sideOf(sides[0]), sideOf(sides[1])],
    startedBy,
    ranked: unrankedReason === null,
    unrankedReason,
    seed,
    seedAlgorithm: SEED_ALGORITHM,
    startedAt: new Date(nowMs).toISOString(),
    expiresAt: new Date(nowMs + (game.matchSeconds ?? start.matchSeconds) * 1_000).toISOString(),
    countsAsRepeat: repeats !== undefined,
  };
  return [{ type: 'MatchStarted', data }, ...closeTickets(start)];
}

function obstacle({ game, startedBy, sides }: Start): Refusal | undefined {
  const [first, second] = sides;
  const [firstRole, secondRole] = ROLES[startedBy];
  if (!isEntrant(second)) return unfitness(first, game, firstRole) ?? busyness(first, firstRole);
  if (first.seat.playerId === second.seat.playerId) return selfMatch();
  const unfit = unfitness(first, game, firstRole) ?? unfitness(second, game, secondRole);
  if (unfit) return unfit;
  if (startedBy === 'player' && !second.seat.directMatches) {
    return refuse(
      'challenge_required',
      'This player takes only challenges. Send one with POST /api/challenges.',
    );
  }
  const busy = [busyness(first, firstRole), busyness(second, secondRole)];
  return busy.find((refusal) => refusal && !refusal.briefly) ?? busy.find(Boolean);
}

/** The defender in a simulated battle did nothing and is free at once, so nobody can push them out of the queue. */
function closeTickets({ matchId, game, startedBy, sides }: Start): MatchmakingEvent[] {
  const leaving =
    startedBy === 'player' && !kindOfGame(game).holdsSeat ? [sides[0]] : sides.filter(isEntrant);
  return leaving.flatMap(({ seat }) =>
    startedBy === 'queue' ? closeTicket(seat, 'matched', matchId) : closeTicket(seat, 'expired'),
  );
}

function sideOf(side: Entrant | Bot) {
  if (!isEntrant(side)) return { playerId: null, profileId: null, loadout: side.loadout };
  return {
    playerId: side.seat.playerId,
    profileId: side.kit?.profileId ?? null,
    loadout: side.kit?.loadout ?? null,
  };
}

export function isEntrant(side: Entrant | Bot): side is Entrant {
  return 'seat' in side;
}
