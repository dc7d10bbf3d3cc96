import { type AccountsEvent, isRefusal, type Refusal, refuse } from '@duelog/contracts';
import { setGuest } from './guests.js';
import { requireLogin } from './logins.js';
import { refuseMerged } from './merges.js';
import { hasWayIn, type Player } from './player.js';

export const MAX_IDENTITIES = 20;

export function identityTaken(): Refusal {
  return refuse('identity_taken', 'This account is linked to another player.');
}

export function linked(player: Player, provider: string, identityId: string): AccountsEvent[] {
  return [
    { type: 'IdentityLinked', data: { playerId: player.id, provider, identityId } },
    ...setGuest(player, null),
  ];
}

/** For an identity that nobody has. `loginId` is the login by which the player consents, if they do. */
export function link(
  player: Player,
  provider: string,
  identityId: string,
  loginId?: string,
): AccountsEvent[] | Refusal {
  if (player.identities.some((identity) => identity.provider === provider))
    return refuse(
      'already_linked',
      `This player has another account of ${provider} linked. Unlink that first.`,
    );
  if (player.identities.length >= MAX_IDENTITIES)
    return refuse('already_linked', `This player has ${MAX_IDENTITIES} accounts linked. Unlink one first.`);
  if (hasWayIn(player) && (loginId === undefined || isRefusal(requireLogin(player, loginId))))
    return refuse(
      'consent_required',
      'This player can log in, so they must consent. Send a valid accessToken of theirs.',
    );
  return refuseMerged(player) ?? linked(player, provider, identityId);
}

export function unlink(player: Player, provider: string): AccountsEvent[] | Refusal {
  const identity = player.identities.find((each) => each.provider === provider);
  if (!identity) return refuse('not_found', 'You have no account of this provider linked.');
  if (!hasWayIn({ ...player, identities: player.identities.filter((each) => each !== identity) }))
    return refuse(
      'last_identity',
      'This is your last way in. Set a password, or link another account, first.',
    );
  return [{ type: 'IdentityUnlinked', data: { playerId: player.id, provider, identityId: identity.id } }];
}

/** Whether a device's secret or an identity is still the player's. Its key outlasts that by a moment. */
export function holds({ deviceId, identities }: Player, wayId: string): boolean {
  return deviceId === wayId || identities.some(({ id }) => id === wayId);
}
