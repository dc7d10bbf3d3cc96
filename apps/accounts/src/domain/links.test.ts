import { describe, expect, test } from '@jest/globals';
import { ann, event, LATER, loggedIn, NOW_MS } from '../testing/given.js';
import { chooseNickname, setPassword, unban } from './identity.js';
import { link, MAX_IDENTITIES, unlink } from './links.js';
import { logIn, refreshLogin } from './logins.js';

const DAY_MS = 86_400_000;
const member = (...events) =>
  ann(event('PlayerRegistered', { nicknameId: 'nickname', passwordId: null }), ...events);
const guestAs = (guest) => event('GuestChanged', { guest });
const guest = (...events) =>
  ann(
    event('PlayerRegistered', { nicknameId: 'nickname', passwordId: null, deviceId: 'device' }),
    guestAs('casual'),
    ...events,
  );
const linked = (provider) => event('IdentityLinked', { provider, identityId: provider });
const request = (guestMode) => ({ loginId: 'phone', nowMs: NOW_MS, expiresAt: LATER, guestMode });

describe('linking', () => {
  test('needs no consent from a member who cannot log in', () => {
    expect(link(member(), 'steam', 'steam')).toEqual([linked('steam')]);
  });

  test.each([
    ['a password', ann],
    ['a device', guest],
    ['another identity', (...events) => member(linked('discord'), ...events)],
  ])('needs an open login of a player who has %s', (_, player) => {
    expect(link(player(), 'steam', 'steam')).toMatchObject({ refused: 'consent_required' });
    expect(link(player(), 'steam', 'steam', 'phone')).toMatchObject({ refused: 'consent_required' });
    expect(link(player(loggedIn('phone')), 'steam', 'steam', 'phone')).toContainEqual(linked('steam'));
  });

  test('never replaces a link, and stops at its bound', () => {
    const all = Array.from({ length: MAX_IDENTITIES }, (_, index) => linked(`p${index}`));
    for (const links of [[linked('steam')], all])
      expect(link(ann(loggedIn('phone'), ...links), 'steam', 'other', 'phone')).toMatchObject({
        refused: 'already_linked',
      });
  });

  test('is undone only while another way in is left', () => {
    expect(unlink(member(linked('steam')), 'steam')).toMatchObject({ refused: 'last_identity' });
    for (const player of [
      ann(linked('steam')),
      guest(linked('steam')),
      member(linked('steam'), linked('discord')),
    ])
      expect(unlink(player, 'steam')).toEqual([
        event('IdentityUnlinked', { provider: 'steam', identityId: 'steam' }),
      ]);
  });
});

describe('a guest', () => {
  test('is one no longer with a link or a password, and only the password stops their device', () => {
    const linking = link(guest(loggedIn('phone')), 'steam', 'steam', 'phone');
    const signingUp = setPassword(guest(), 'password', null, NOW_MS);
    for (const events of [linking, signingUp]) expect(events).toContainEqual(guestAs(null));
    expect(logIn(guest(...linking), 'device', request('casual'))).toContainEqual(loggedIn('phone'));
    expect(logIn(guest(...signingUp), 'device', request('casual'))).toMatchObject({
      refused: 'invalid_credentials',
    });
  });

  test('follows a changed setting at a login or a refresh', () => {
    expect(logIn(guest(), 'device', request('ranked'))).toContainEqual(guestAs('ranked'));
    expect(refreshLogin(guest(guestAs('ranked'), loggedIn('phone')), 0, request('off'))).toContainEqual(
      guestAs('casual'),
    );
    expect(logIn(ann(), 'password', request('ranked'))).not.toContainEqual(guestAs('ranked'));
  });

  test('is said to be one again after a ban', () => {
    expect(unban(guest(event('PlayerBanned', { noteId: 'note' })))).toEqual([
      event('PlayerUnbanned'),
      guestAs('casual'),
    ]);
  });
});

test("a player chooses a nickname once in 30 days, whatever the operator's renamings", () => {
  const renamed = (byChoice) =>
    ann(event('PlayerRenamed', { nicknameId: 'b', previousNicknameId: 'a', byChoice }));
  expect(chooseNickname(renamed(true), 'b', 'c', NOW_MS + 29 * DAY_MS)).toMatchObject({
    refused: 'renamed_recently',
  });
  expect(chooseNickname(renamed(true), 'b', 'c', NOW_MS + 30 * DAY_MS)).toHaveLength(1);
  expect(chooseNickname(renamed(undefined), 'b', 'c', NOW_MS)).toHaveLength(1);
});
