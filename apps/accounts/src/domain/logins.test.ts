import { GIVEN_AT } from '@duelog/event-store/testing';
import { describe, expect, test } from '@jest/globals';
import { ann, event, LATER, loggedIn, NOW_MS, online } from '../testing/given.js';
import { comeBack, logIn, logOut, MAX_LOGINS, refreshLogin, timeOut } from './logins.js';

const phone = { loginId: 'phone', nowMs: NOW_MS, expiresAt: LATER };
const loggedOut = (loginId, reason) => event('PlayerLoggedOut', { loginId, reason });
const offline = (reason) => event('PresenceChanged', { online: false, reason });

describe('logging in', () => {
  test('makes a player online', () => {
    expect(logIn(ann(), 'password', phone)).toEqual([loggedIn('phone'), online]);
  });

  test('a second time changes no presence', () => {
    expect(logIn(ann(loggedIn('desk'), online), 'password', phone)).toEqual([loggedIn('phone')]);
  });

  test('fails if the password was changed while it was checked', () => {
    const changed = event('PasswordChanged', { passwordId: 'new', previousPasswordId: 'password' });
    expect(logIn(ann(changed), 'password', phone)).toMatchObject({ refused: 'invalid_credentials' });
  });

  test('is refused to a banned player', () => {
    expect(logIn(ann(event('PlayerBanned', { noteId: 'note' })), 'password', phone)).toMatchObject({
      refused: 'banned',
    });
  });

  test('ends expired logins, and the oldest beyond the limit', () => {
    const live = Array.from({ length: MAX_LOGINS }, (_, index) => loggedIn(`login-${index}`));
    expect(logIn(ann(loggedIn('stale', GIVEN_AT), live, online), 'password', phone)).toEqual([
      loggedOut('stale', 'expired'),
      loggedOut('login-0', 'too_many'),
      loggedIn('phone'),
    ]);
  });
});

describe('logging out', () => {
  test('leaves a player online while another login lasts', () => {
    expect(logOut(ann(loggedIn('desk'), loggedIn('phone'), online), 'phone', NOW_MS)).toEqual([
      loggedOut('phone', 'logout'),
    ]);
  });

  test('of the last live login makes a player offline', () => {
    const player = ann(loggedIn('stale', GIVEN_AT), loggedIn('phone'), online);
    expect(logOut(player, 'phone', NOW_MS)).toEqual([loggedOut('phone', 'logout'), offline('logout')]);
  });
});

describe('a refresh token', () => {
  const refreshed = event('LoginRefreshed', { loginId: 'phone', generation: 1, expiresAt: LATER });

  test('is rotated', () => {
    expect(refreshLogin(ann(loggedIn('phone'), online), 0, phone)).toEqual([refreshed]);
  });

  test('that is used again ends its login', () => {
    expect(refreshLogin(ann(loggedIn('phone'), online, refreshed), 0, phone)).toEqual([
      loggedOut('phone', 'token_reused'),
      offline('logout'),
    ]);
  });

  test.each([
    ['at once', [refreshed], 0, []],
    ['just within the grace', [refreshed], 9_999, []],
    [
      'after a further refresh',
      [refreshed, event('LoginRefreshed', { ...refreshed.data, generation: 2 })],
      9_999,
      [],
    ],
    ['after ten seconds', [refreshed], 10_000, [loggedOut('phone', 'token_reused'), offline('logout')]],
  ])('that comes back %s', (_when, refreshes, afterMs, events) => {
    const nowMs = Date.parse(GIVEN_AT) + afterMs;
    expect(refreshLogin(ann(loggedIn('phone'), online, refreshes), 0, { ...phone, nowMs })).toEqual(events);
  });

  test('of an ended login is refused', () => {
    expect(refreshLogin(ann(), 0, phone)).toMatchObject({ refused: 'unauthenticated' });
  });
});

describe('silence', () => {
  const player = ann(loggedIn('phone'), online);

  test('makes a player offline, and their next request undoes that', () => {
    const timedOut = timeOut(player, NOW_MS);
    expect(timedOut).toEqual([offline('timeout')]);
    expect(comeBack(ann(loggedIn('phone'), online, timedOut), 'phone')).toEqual([
      event('PresenceChanged', { online: true, reason: 'request' }),
    ]);
  });

  test('from before the player came online does not count', () => {
    expect(timeOut(player, Date.parse(GIVEN_AT) - 1)).toEqual([]);
  });
});
