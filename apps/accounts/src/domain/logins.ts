import {
  type AccountsEvent,
  type EventData,
  type LogoutReason,
  type Refusal,
  refuse,
} from '@duelog/contracts';
import { followGuestMode, type GuestMode } from './guests.js';
import type { OpenLogin, Player } from './player.js';

export const MAX_LOGINS = 20;
export const REFRESH_GRACE_MS = 10_000;

export interface LoginRequest {
  loginId: string;
  nowMs: number;
  expiresAt: string;
  guestMode: GuestMode;
}

export function wrongCredentials(): Refusal {
  return refuse('invalid_credentials', 'The nickname or the password is wrong.');
}

export function loginEnded(logoutReason: LogoutReason | undefined): Refusal {
  return { ...refuse('unauthenticated', 'This login has ended. Log in again.'), logoutReason };
}

function banned(): Refusal {
  return refuse('banned', 'This player is banned.');
}

/** The login, or why its tokens are no longer good. */
export function requireLogin(player: Player, loginId: string): OpenLogin | Refusal {
  if (player.ban) return banned();
  const isIt = ({ id }: { id: string }) => id === loginId;
  return player.logins.find(isIt) ?? loginEnded(player.endedLogins.find(isIt)?.reason);
}

/** `wayId` is the password, device secret or identity that was checked. It may have been replaced since. */
export function logIn(
  player: Player,
  wayId: string,
  { loginId, nowMs, expiresAt, guestMode }: LoginRequest,
): AccountsEvent[] | Refusal {
  if (player.deviceId === wayId && player.passwordId)
    return refuse('invalid_credentials', 'This guest has signed up. Log in with the nickname and password.');
  if (![player.passwordId, player.deviceId, ...player.identities.map(({ id }) => id)].includes(wayId))
    return wrongCredentials();
  if (player.ban) return banned();
  const live = player.logins.filter((login) => login.expiresAtMs > nowMs);
  const expired = player.logins.filter((login) => !live.includes(login));
  return [
    ...loggedOut(player, expired, 'expired'),
    ...loggedOut(player, live.slice(0, 1 - MAX_LOGINS), 'too_many'),
    { type: 'PlayerLoggedIn', data: { playerId: player.id, loginId, expiresAt } },
    ...followGuestMode(player, guestMode),
    ...setPresence(player, true, 'login'),
  ];
}

/**
 * A refresh token works once. One that comes back at once is a second tab or a retry, and shares the newest tokens.
 * One that comes back later has been copied, so its login ends for both holders.
 */
export function refreshLogin(
  player: Player,
  generation: number,
  { loginId, nowMs, expiresAt, guestMode }: LoginRequest,
): AccountsEvent[] | Refusal {
  const login = requireLogin(player, loginId);
  if ('refused' in login) return login;
  if (generation !== login.generation) {
    const tradedAtMs =
      generation < login.generation ? login.refreshedAtMs.at(generation - login.generation) : undefined;
    const isRace = tradedAtMs !== undefined && nowMs - tradedAtMs < REFRESH_GRACE_MS;
    return isRace ? setPresence(player, true, 'request') : endLogins(player, [login], 'token_reused', nowMs);
  }
  return [
    { type: 'LoginRefreshed', data: { playerId: player.id, loginId, generation: generation + 1, expiresAt } },
    ...followGuestMode(player, guestMode),
    ...setPresence(player, true, 'request'),
  ];
}

export function logOut(player: Player, loginId: string, nowMs: number): AccountsEvent[] {
  return endLogins(
    player,
    player.logins.filter(({ id }) => id === loginId),
    'logout',
    nowMs,
  );
}

/** The player goes offline with their last login. */
export function endLogins(
  player: Player,
  logins: OpenLogin[],
  reason: LogoutReason,
  nowMs: number,
): AccountsEvent[] {
  const staysLoggedIn = player.logins.some((login) => !logins.includes(login) && login.expiresAtMs > nowMs);
  return [
    ...loggedOut(player, logins, reason),
    ...(staysLoggedIn ? [] : setPresence(player, false, 'logout')),
  ];
}

export function comeBack(player: Player, loginId: string): AccountsEvent[] | Refusal {
  const login = requireLogin(player, loginId);
  return 'refused' in login ? login : setPresence(player, true, 'request');
}

/** `silentSinceMs` is the time from which the player has given no sign of life. */
export function timeOut(player: Player, silentSinceMs: number): AccountsEvent[] {
  return player.presence.sinceMs <= silentSinceMs ? setPresence(player, false, 'timeout') : [];
}

export function leave(player: Player): AccountsEvent[] {
  return player.presence.online ? [{ type: 'PlayerLeft', data: { playerId: player.id } }] : [];
}

function setPresence(
  player: Player,
  online: boolean,
  reason: EventData<'PresenceChanged'>['reason'],
): AccountsEvent[] {
  return player.presence.online === online
    ? []
    : [{ type: 'PresenceChanged', data: { playerId: player.id, online, reason } }];
}

function loggedOut(player: Player, logins: OpenLogin[], reason: LogoutReason): AccountsEvent[] {
  return logins.map(({ id }) => ({
    type: 'PlayerLoggedOut',
    data: { playerId: player.id, loginId: id, reason },
  }));
}
