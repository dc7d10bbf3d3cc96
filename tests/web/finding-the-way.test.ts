import { expect, test } from '@jest/globals';
import type { Locator } from 'playwright-core';
import { connect, times } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';
import {
  field,
  follow,
  newMember,
  newPlayer,
  operator,
  PASSWORD,
  press,
  see,
  seeHeading,
  takeConsoleErrors,
  turnTo,
  unlocked,
  visit,
} from './browser.js';

const PHONE = { width: 320, height: 568 };

const isInView = (element: Locator) =>
  element.evaluate((node) => {
    const { top } = node.getBoundingClientRect();
    return top >= 0 && top < innerHeight - 100;
  });

/** Chromium logs each refused request. */
const expectOnlyRefusals = () =>
  expect(takeConsoleErrors().filter((error) => !/status of 4\d\d/.test(error))).toEqual([]);

test('Enter sends a challenge, and a contradiction first says whom it affects and how', async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana'), newPlayer('Rui')]);
  const page = await visit('/games/classic', { as: ana });
  await field(page, 'Or name an opponent').fill(rui.nickname);
  await page.keyboard.press('Enter');
  await see(page, `Waiting for ${rui.nickname}`);
  const [challenge] = (await rui.api.listChallenges()).items;
  const { id } = await rui.api.acceptChallenge({ id: challenge.id });
  await rui.api.reportResult({ id, result: 2 });
  await see(page, `${rui.nickname} reports`);
  await press(page, 'I won');
  expect(await page.getByRole('dialog').textContent()).toMatch(
    new RegExp(`${rui.nickname} reports.*disputed`),
  );
  expect(await rui.api.getMatch({ id })).toMatchObject({ status: 'playing' });
});

test('on a phone the console brings a chosen account into view, and its confirmations name the player', async () => {
  const { nickname } = await newMember('Chosen');
  const page = await visit('/operator/players', { prepare: unlocked, viewport: PHONE });
  await field(page, 'Find a player').fill(nickname);
  await follow(page, nickname);
  const account = page.locator(':focus', { hasText: 'Adjust coins' });
  expect(await isInView(account)).toBe(true);
  for (const name of ['Rename', 'Set password', 'Adjust coins', 'Ban', 'Delete']) {
    await press(page, name);
    expect(await page.getByRole('dialog').locator('p').first().textContent()).toContain(nickname);
    await page.keyboard.press('Escape');
  }
});

test('"Around me" brings my row into view with my rank, and leads up the board', async () => {
  const [me, loser, winners] = await Promise.all([
    newPlayer('Me'),
    newMember(),
    times(12, () => newMember()),
  ]);
  // A season that no other test plays in gives a board of its own.
  const season = `around-${me.id}`;
  const record = ({ id }, other) =>
    operator().recordResult({ game: 'classic', players: [id, other.id], result: 1, playedAt: '1971-06-01' });
  await Promise.all([record(winners[0], me), ...winners.map((winner) => record(winner, loser))]);
  const api = connect(sharedDuelog());
  await api.rebuilt(api.admin.put(`/admin/seasons/${season}`, { from: '1971-01-01', to: '1972-01-01' }));

  const page = await visit(`/leaderboards/classic?season=${season}`, { as: me, viewport: PHONE });
  await press(page, 'Around me');
  expect(await isInView(page.locator('tr:focus', { hasText: me.nickname }))).toBe(true);
  expect(await isInView(page.getByText('You are #13 of 14'))).toBe(true);
  await press(page, 'Higher');
  await page.locator('tr:focus', { hasNotText: me.nickname }).waitFor();
  await press(page, 'To the top');
  await page.locator('.podium').waitFor();
});

test("a field's fault is told once, in plain words, and the password's rule before any fault", async () => {
  const player = await newPlayer('Eva');
  const page = await visit('/settings', { as: player, prepare: unlocked });
  const faults = async () => {
    await page.locator('[aria-invalid=true]:focus').waitFor();
    return page.locator('form .bad').allTextContents();
  };
  await see(page, 'A password has 4 to 10 characters.');
  await press(page, 'Change password');
  expect(await faults()).toEqual(['Fill this in.', 'Fill this in.']);
  await field(page, 'Current password').fill('wrong');
  await field(page, 'New password').fill('another');
  await press(page, 'Change password');
  expect(await faults()).toEqual(['That is not your password.']);

  await turnTo(page, `/operator/players?player=${player.id}`);
  await field(page, 'Reason').fill('  ');
  await press(page, 'Dry run');
  expect(await faults()).toEqual(['Fill this in.']);
  expectOnlyRefusals();
});

test('a greyed Buy says why', async () => {
  const player = await newPlayer('Poor');
  await operator().adjustWallet({ player: player.id, amount: '-350.00', reason: 'A fine' });
  const { name, price } = await player.api.getStefamon({ id: '1' });
  const page = await visit('/games/stefamon', { as: player });
  await page.getByRole('button', { name: `Buy ${name}`, disabled: true }).waitFor();
  expect(await page.locator('.offer', { hasText: name }).textContent()).toContain(
    `You need ${price} more coins.`,
  );
});

test.each([
  ['Your password was changed.', (player) => operator().resetPassword({ player, newPassword: PASSWORD })],
  ['The operator banned this account.', (player) => operator().banPlayer({ player, reason: 'Cheating' })],
])('a login that is ended elsewhere says why: %s', async (cause, end) => {
  const player = await newPlayer('Out');
  const page = await visit('/settings', { as: player });
  await see(page, 'Starting coins');
  await end(player.id);
  await seeHeading(page, 'Welcome back');
  expect(await page.locator('.tray').textContent()).toBe(`Your login has ended. ${cause}`);
  expectOnlyRefusals();
});

test("the header's Log in leads back to the page and its choices", async () => {
  const { nickname } = await newPlayer('Back');
  const page = await visit('/leaderboards/classic?by=wins');
  await follow(page, 'Log in');
  await field(page, 'Nickname').fill(nickname);
  await field(page, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.locator('.purse').waitFor();
  expect(page.url()).toMatch(/\/leaderboards\/classic\?by=wins$/);
});

test('Play again challenges one who takes only challenges', async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana', ['1']), newPlayer('Rui', ['2'])]);
  const { id } = await ana.api.startMatch({ game: 'stefamon', opponent: rui.id });
  await rui.api.updateMe({ directMatches: false });
  const page = await visit(`/matches/${id}`, { as: ana });
  await press(page, 'Skip to the end');
  await press(page, 'Play again');
  await see(page, `Waiting for ${rui.nickname}`);
  expectOnlyRefusals();
});

test('a mangled address gets the Not Found page, and one under /api a problem', async () => {
  const page = await visit('/matches/100%');
  await seeHeading(page, 'Page not found');
  for (const path of ['/players/%E0%A4%A', '/players/%00', '/%']) {
    await page.goto(path);
    await seeHeading(page, 'Page not found');
  }
  expect((await page.request.get('/api/matches/100%')).status()).toBe(400);
  expectOnlyRefusals();
});

test("the console lists bans, filters matches, and voids a deleted player's", async () => {
  const [cheat, victim] = await Promise.all([newMember('Cheat'), newMember('Victim')]);
  for (const game of ['classic', 'marathon'])
    await operator().recordResult({ game, players: [cheat.id, victim.id], result: 1 });
  await operator().banPlayer({ player: cheat.id, reason: 'Used an engine' });
  const page = await visit('/operator/bans', { prepare: unlocked });
  await page.getByRole('link', { name: new RegExp(`${cheat.nickname}.*Used an engine`) }).waitFor();
  await operator().deletePlayer({ player: cheat.id });

  await follow(page, 'Matches');
  await field(page, 'Player').fill(victim.nickname);
  await field(page, 'Game').selectOption('Marathon');
  await field(page, 'Status').selectOption('Ended');
  await page.waitForFunction(() => document.querySelectorAll('.match-row').length === 1);
  await page.getByRole('link', { name: new RegExp(`${victim.nickname}.*Marathon`) }).click();
  await follow(page, 'Deleted player');
  await see(page, 'No account has this id.');
  await field(page, 'Reason').fill('Used an engine');
  await press(page, 'Dry run');
  await press(page, 'Void now');
  await see(page, 'Voided 2 matches.');
  expectOnlyRefusals();
});

test('a console whose key the server no longer takes asks for another', async () => {
  const prepare = (page) => page.addInitScript(() => sessionStorage.setItem('duelog.adminKey', 'an old key'));
  const page = await visit('/operator', { prepare });
  await field(page, 'Admin key').waitFor();
  expect(await page.locator('.tray').textContent()).toContain('no longer takes the key');
  expectOnlyRefusals();
});
