import {
  type EventData,
  isRefusal,
  kindFields,
  kindOfGame,
  MATCH_KINDS,
  type MatchmakingEvent,
  type Pair,
  type Refusal,
  refuse,
  selfMatch,
  type StartedBy,
  type TournamentGame,
} from '@duelog/contracts';
import { SEED_ALGORITHM } from '@duelog/game-kit';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { type CooldownClock, recentDecline, runningCooldowns } from './cooldowns.js';
import { poolOf } from './pools.js';
import { closeChallenge, closeTicket, displaceTicket, type Seat } from './seat.js';

/** A player who might enter a match of one game: their seat, and what accounts has told us of them. */
export interface Entrant {
  seat: Seat;
  online: boolean;
  kit: { profileId: string; loadout: unknown; level: number } | null;
  /** The last position of accounts' log that `online` and `kit` reflect. */
  accountsPosition: number;
}

/** How a refusal speaks of an entrant. */
export type Role = 'You' | 'The opponent' | 'Player 1' | 'Player 2';

/** Why this player cannot take part in this game, even once their current match is over. */
export function unfitness(
  { seat, online, kit }: Entrant,
  game: InstalledGame,
  role: Role,
): Refusal | undefined {
  const [is, has] = role === 'You' ? ['are', 'have'] : ['is', 'has'];
  if (seat.barred) return refuse('player_offline', `${role} ${is} banned or deleted, and cannot play.`);

  if (!online && kindOfGame(game).needsPresence)
    return refuse('player_offline', `${role} ${is} offline. Both players must be logged in.`);
  if (game.profileGame && !kit) {
    return refuse(
      'no_loadout',
      `${role} ${has} nothing to play ${game.name} with. GET /api/games/${game.profileGame} lists its actions.`,
    );
  }
  return undefined;
}

/** A match that holds no seat gives it back in a moment, so its refusal is worth waiting out. */
export type Busy = Refusal & { briefly: boolean };

export function busyness({ seat }: Entrant, role: Role): Busy | undefined {
  if (!seat.match && !isHeld(seat)) return undefined;
  const where =
    seat.keptFor.length > 0
      ? 'in a tournament, which keeps the seat between rounds. Try again once out of it'
      : 'in another match. Try again once it has ended';
  const detail = `${role} ${role === 'You' ? 'are' : 'is'} ${where}.`;
  return { ...refuse('player_busy', detail), briefly: !isHeld(seat) };
}

/** Whether the entrant can be drawn as the asker's random opponent. */
export function canBeDrawn(
  entrant: Entrant,
  asker: Entrant,
  game: InstalledGame,
  clock: CooldownClock,
): boolean {
  const { seat } = entrant;
  const isKeptApart = runningCooldowns(asker.seat.cooldowns, clock).some(
    ({ playerId }) => playerId === seat.playerId,
  );
  return seat.directMatches && !isKeptApart && !isHeld(seat) && !unfitness(entrant, game, 'The opponent');
}

export function directMatchesOff({ name, directMatches }: InstalledGame): Refusal | undefined {
  if (directMatches) return undefined;
  return refuse(
    'challenge_required',
    `${name} is played by challenge or from the queue. Send a challenge with POST /api/challenges.`,
  );
}

function isHeld({ match, keptFor }: Seat): boolean {
  return keptFor.length > 0 || (match !== null && MATCH_KINDS[match.kind].holdsSeat);
}

export interface Bot {
  loadout: unknown;
}

export interface Start extends CooldownClock {
  matchId: string;
  game: InstalledGame;
  pool?: string;
  startedBy: StartedBy;
  sides: [Entrant, Entrant | Bot];
  /** The challenge that it answers. */
  challengeId?: string;
  tournament?: TournamentGame;
  seed: string;
  /** For a game that sets no time limit of its own. */
  matchSeconds: number;
  /** Given when the match counts towards the repeat limit: the two players' matches in the last 24 hours. */
  repeats?: { count: number; limit: number };
}

const ROLES: Record<StartedBy, Pair<Role>> = {
  player: ['You', 'The opponent'],
  challenge: ['The opponent', 'You'],
  invitation: ['The opponent', 'You'],
  queue: ['Player 1', 'Player 2'],
  referee: ['Player 1', 'Player 2'],
  tournament: ['Player 1', 'Player 2'],
};

export function startMatch(start: Start): MatchmakingEvent[] | Refusal {
  const pool = poolOf(start.game, start.pool);
  if (isRefusal(pool)) return pool;
  const refusal = obstacle(start);
  if (refusal) return refusal;
  const { matchId, game, startedBy, sides, seed, nowMs, repeats } = start;
  const isRepeat = repeats !== undefined && repeats.count >= repeats.limit;
  const unrankedReason = whyUnranked(sides, pool.ranked, isRepeat);
  const data: EventData<'MatchStarted'> = {
    matchId,
    game: game.id,
    rulesVersion: game.rulesVersion,
    ...kindFields(kindOfGame(game)),
    ...(pool.id && { pool: pool.id }),
    ...(pool.clock && { clock: pool.clock }),
    sides: [sideOf(sides[0]), sideOf(sides[1])],
    startedBy,
    ...(start.tournament && { tournament: start.tournament }),
    ranked: unrankedReason === null,
    unrankedReason,
    ...(isRepeat && unrankedReason !== 'repeat_limit' && { beyondRepeatLimit: true as const }),
    seed,
    seedAlgorithm: SEED_ALGORITHM,
    startedAt: new Date(nowMs).toISOString(),
    expiresAt: new Date(nowMs + (game.matchSeconds ?? start.matchSeconds) * 1_000).toISOString(),
    countsAsRepeat: repeats !== undefined,
  };
  return [{ type: 'MatchStarted', data }, ...closeTickets(start), ...closeChallenges(start)];
}

function whyUnranked([first, second]: Start['sides'], isRankedPool: boolean, isRepeat: boolean) {
  if (!isEntrant(second)) return 'bot';
  if (first.seat.casual || second.seat.casual) return 'guest';
  if (!isRankedPool) return 'pool';
  return isRepeat ? 'repeat_limit' : null;
}

/** In a rematch, whoever accepts can be side 1. */
function rolesIn({ startedBy, sides: [first], challengeId }: Start): Pair<Role> {
  const acceptsAsFirst =
    startedBy === 'challenge' && !first.seat.challenges.some((sent) => sent.challengeId === challengeId);
  return ROLES[acceptsAsFirst ? 'player' : startedBy];
}

/** At a table it matters who is side 1. The queue gives that to whoever has had it less, and else to the first. */
export function balanceSides([one, other]: Pair<Entrant>, game: InstalledGame): Pair<Entrant> {
  const leadOf = ({ seat }: Entrant) => seat.leads.find((lead) => lead.game === game.id)?.count ?? 0;
  return leadOf(other) < leadOf(one) ? [other, one] : [one, other];
}

function obstacle(start: Start): Refusal | undefined {
  const { game, startedBy, sides } = start;
  const [first, second] = sides;
  const [firstRole, secondRole] = rolesIn(start);
  if (!isEntrant(second)) return unfitness(first, game, firstRole) ?? busyness(first, firstRole);
  if (first.seat.playerId === second.seat.playerId) return selfMatch();
  const unfit = unfitness(first, game, firstRole) ?? unfitness(second, game, secondRole);
  if (unfit) return unfit;
  const unwanted = startedBy === 'player' && objection(first.seat, second.seat, start);
  if (unwanted) return unwanted;
  const busy = [busyness(first, firstRole), busyness(second, secondRole)];
  return busy.find((refusal) => refusal && !refusal.briefly) ?? busy.find(Boolean);
}

/** Why the asker cannot put the other into a match unasked. */
function objection(asker: Seat, other: Seat, start: Start): Refusal | undefined {
  const refusal = directMatchesOff(start.game) ?? recentDecline(asker.cooldowns, other.playerId, start);
  if (refusal || other.directMatches) return refusal;
  return refuse(
    'challenge_required',
    'This player takes only challenges. Send one with POST /api/challenges.',
  );
}

/** Nobody can push another out of the queue. The defender in a simulated battle is free at once, and waits on. */
function closeTickets({ matchId, game, startedBy, sides }: Start): MatchmakingEvent[] {
  return sides.filter(isEntrant).flatMap(({ seat }, index) => {
    if (startedBy === 'queue') return closeTicket(seat, 'matched', matchId);
    if (startedBy !== 'player' || index === 0) return closeTicket(seat, 'expired');
    return kindOfGame(game).holdsSeat ? displaceTicket(seat) : [];
  });
}

/** Whatever either player had offered the other in this game has now happened, and must not start a second match. */
function closeChallenges({ matchId, game, sides, challengeId: accepted }: Start): MatchmakingEvent[] {
  const seats = sides.filter(isEntrant).map(({ seat }) => seat);
  return seats.flatMap((seat) =>
    seat.challenges
      .filter((sent) => sent.game === game.id && seats.some(({ playerId }) => playerId === sent.opponentId))
      .flatMap(({ challengeId }) =>
        challengeId === accepted
          ? closeChallenge(seat, challengeId, 'accepted', matchId)
          : closeChallenge(seat, challengeId, 'expired'),
      ),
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
