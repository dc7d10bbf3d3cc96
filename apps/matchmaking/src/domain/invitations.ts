import {
  type EventData,
  type InvitationRecord,
  isRefusal,
  type MatchmakingEvent,
  type Refusal,
  refuse,
} from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { poolOf } from './pools.js';
import { type Entrant, unfitness } from './start-match.js';

export const MAX_OPEN_INVITATIONS = 10;

type Closing = Pick<EventData<'InvitationClosed'>, 'status' | 'matchId'>;
export type Invitation = EventData<'InvitationMade'> & { closing?: Closing };

/** Null for a code that nobody was given. */
export const invitationStream: Stream<Invitation | null, MatchmakingEvent> = {
  name: 'invitation',
  shape: 1,
  idsOf: ({ data }) => ('invitationId' in data ? [data.invitationId] : []),
  initial: () => null,
  evolve(invitation, { type, data }) {
    if (type === 'InvitationMade') return data;
    if (type !== 'InvitationClosed' || !invitation) return invitation;
    return { ...invitation, closing: { status: data.status, matchId: data.matchId } };
  },
};

export function statusOf({ closing, expiresAt }: Invitation, nowMs: number): InvitationRecord['status'] {
  return closing?.status ?? (Date.parse(expiresAt) > nowMs ? 'open' : 'expired');
}

export function noSuchInvitation(): Refusal {
  return refuse('not_found', 'There is no invitation with this code. Check that the link is whole.');
}

export function closedness(invitation: Invitation, nowMs: number): Refusal | undefined {
  const status = statusOf(invitation, nowMs);
  if (status === 'open') return undefined;
  return refuse('invitation_closed', `This invitation ${status === 'expired' ? 'has' : 'was'} ${status}.`);
}

export function closeInvitation(
  { invitationId, playerId }: Pick<Invitation, 'invitationId' | 'playerId'>,
  closing: Closing = { status: 'withdrawn', matchId: null },
): MatchmakingEvent {
  return { type: 'InvitationClosed', data: { invitationId, playerId, ...closing } };
}

/** Nothing lists a player's codes, so one too many withdraws their oldest rather than being refused. */
export function invite(
  maker: Entrant,
  game: InstalledGame,
  offer: Pick<Invitation, 'invitationId' | 'pool' | 'expiresAt'>,
  nowMs: number,
): MatchmakingEvent[] | Refusal {
  const pool = poolOf(game, offer.pool);
  if (isRefusal(pool)) return pool;
  const { playerId, invitations } = maker.seat;
  const surplus = invitations
    .filter(({ expiresAt }) => Date.parse(expiresAt) > nowMs)
    .slice(0, 1 - MAX_OPEN_INVITATIONS);
  return (
    unfitness(maker, game, 'You') ?? [
      ...surplus.map(({ id }) => closeInvitation({ invitationId: id, playerId })),
      { type: 'InvitationMade', data: { ...offer, playerId, game: game.id, pool: pool.id } },
    ]
  );
}

export function withdraw(
  invitation: Invitation,
  playerId: string,
  nowMs: number,
): MatchmakingEvent[] | Refusal {
  if (invitation.playerId !== playerId)
    return refuse('forbidden', 'Only its maker can withdraw an invitation.');
  return closedness(invitation, nowMs) ?? [closeInvitation(invitation)];
}

/** Even a game that needs nobody present: the maker asked for a match to watch. */
export function makersAbsence({ online }: Entrant): Refusal | undefined {
  return online
    ? undefined
    : refuse('player_offline', 'The player who invited you is offline. Try again when they are back.');
}
