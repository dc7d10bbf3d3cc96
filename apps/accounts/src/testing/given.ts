import { given, GIVEN_AT } from '@duelog/event-store/testing';
import { playerStream } from '../domain/player.js';

export const NOW_MS = Date.parse(GIVEN_AT) + 60_000;
export const LATER = '2026-02-01T00:00:00.000Z';

export const event = (type, data = {}) => ({ type, data: { playerId: 'ann', ...data } });
export const loggedIn = (loginId, expiresAt = LATER) => event('PlayerLoggedIn', { loginId, expiresAt });
export const online = event('PresenceChanged', { online: true, reason: 'login' });

/** Ann, registered with 100.00 coins, after some more events. */
export function ann(...events) {
  const registered = event('PlayerRegistered', { nicknameId: 'nickname', passwordId: 'password' });
  const granted = event('WalletChanged', { cents: 100_00, balanceCents: 100_00, reason: 'starting_grant' });
  return given(playerStream, 'ann', registered, granted, ...events);
}
