import { expect, test } from '@jest/globals';
import { ann, event, loggedIn, NOW_MS, online } from '../testing/given.js';
import { ban, checkPassword, deletePlayer, register, setPassword, unban } from './identity.js';
import { exists, playerStream } from './player.js';
import { changeWallet, ledgerKeys } from './wallet.js';

const newcomer = playerStream.initial('ann');
const ids = { nicknameId: 'nickname', passwordId: 'password' };
const spend = (cents) => (player) => changeWallet(player, { cents: -cents, reason: 'purchase' });
const types = (events) => events.map(({ type }) => type);
const present = ann(loggedIn('desk'), loggedIn('phone'), online);

test('a new player is granted 350.00 coins', async () => {
  expect(await register(newcomer, ids, [])).toEqual([
    event('PlayerRegistered', ids),
    event('WalletChanged', { cents: 350_00, balanceCents: 350_00, reason: 'starting_grant' }),
  ]);
});

test('each first purchase sees the one before, and has its own number in the ledger', async () => {
  const events = await register(newcomer, ids, [spend(200_00), spend(150_00)]);
  expect(events.at(-1).data.balanceCents).toBe(0);
  expect(ledgerKeys(newcomer, events)).toEqual(['ledger/ann/1', 'ledger/ann/2', 'ledger/ann/3']);
});

test('a first purchase that is refused refuses the registration', async () => {
  expect(await register(newcomer, ids, [spend(200_00), spend(150_01)])).toMatchObject({
    refused: 'insufficient_funds',
  });
});

test.each([
  ['abc', false],
  ['abcd', true],
  ['👩‍👩‍👧'.repeat(10), true],
  ['a'.repeat(11), false],
])('a password of 4 to 10 characters: %s is %s', (password, isAccepted) =>
  expect(checkPassword('password', password, 4, 10) === undefined).toBe(isAccepted),
);

test('changing a password ends the other logins', () => {
  expect(setPassword(present, 'new', 'phone', NOW_MS)).toEqual([
    event('PasswordChanged', { passwordId: 'new', previousPasswordId: 'password' }),
    event('PlayerLoggedOut', { loginId: 'desk', reason: 'password' }),
  ]);
});

test('a ban ends every login, and the player is offline', () => {
  expect(types(ban(present, 'note', NOW_MS))).toEqual([
    'PlayerBanned',
    'PlayerLoggedOut',
    'PlayerLoggedOut',
    'PresenceChanged',
  ]);
});

test('only a banned player is unbanned', () => {
  expect([unban(ann()), unban(ann(ban(ann(), 'note', NOW_MS)))]).toEqual([[], [event('PlayerUnbanned')]]);
});

test('a deleted player has no logins and no longer exists', () => {
  const deleted = ann(loggedIn('desk'), loggedIn('phone'), online, deletePlayer(present, NOW_MS));
  expect([exists(deleted), deleted.logins, deleted.presence.online]).toEqual([false, [], false]);
});
