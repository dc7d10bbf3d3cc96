import { freePort, LOOPBACK } from '@duelog/local-stack';
import { expect, test } from '@jest/globals';

import { startDuelog } from '../support/index.js';
import { startOpenIdProvider } from '../support/openid-provider.js';
import { move } from './chess-board.js';
import {
  expectAccessible,
  field,
  follow,
  PASSWORD,
  press,
  see,
  seeHeading,
  takeConsoleErrors,
  turnTo,
  uniqueName,
  unlocked,
  visit,
} from './browser.js';

test('one click takes a visitor to their move against the bot, and the ending offers to keep the account', async () => {
  const page = await visit('/');
  await press(page, 'Play now');
  await move(page, 'e2', 'e4');
  await page.getByRole('list', { name: 'Moves' }).getByRole('listitem').nth(1).waitFor();
  await press(page, 'Resign');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await follow(page, 'Keep my account');
  await seeHeading(page, 'Keep my account');
  await expectAccessible(page);
});

test('a guest invites a friend by link, they play, and the first signs up with their history and team', async () => {
  const host = await visit('/games/stefamon', { permissions: ['clipboard-read', 'clipboard-write'] });
  await press(host, 'Play as a guest');
  const purchase = host.locator('[data-command=buy]').first();
  await purchase.click();
  await host.locator('[data-command=sell]').waitFor();
  await turnTo(host, '/games/live-chess');
  await seeHeading(host, 'Live Chess');
  await press(host, 'Invite a friend');
  await press(host, 'Copy');
  await expectAccessible(host);

  const friend = await visit(await host.evaluate(() => navigator.clipboard.readText()));
  await seeHeading(friend, /^Guest \d+ invites you to Live Chess/);
  await press(friend, 'Accept and play');
  for (const [page, from, to] of [
    [host, 'f2', 'f3'],
    [friend, 'e7', 'e5'],
    [host, 'g2', 'g4'],
    [friend, 'd8', 'h4'],
  ])
    await move(page, from, to);
  await see(friend, 'Unranked: a guest played in it.');
  const match = new URL(friend.url()).pathname;

  const nickname = uniqueName('Kept');
  await follow(host, 'Keep my account');
  await field(host, 'Nickname').fill(nickname);
  await field(host, 'Password').fill(PASSWORD);
  await press(host, 'Keep my account');
  await see(host, 'Your account is saved.');

  const elsewhere = await visit('/login?next=/games/stefamon');
  await field(elsewhere, 'Nickname').fill(nickname);
  await field(elsewhere, 'Password').fill(PASSWORD);
  await press(elsewhere, 'Log in');
  await elsewhere.locator('[data-command=sell]').waitFor();
  await turnTo(elsewhere, `/players/${encodeURIComponent(nickname)}`);
  expect(await elsewhere.locator(`main a[href="${match}"]`).first().textContent()).toMatch(/Guest \d+/);
});

test("a link signs a scorer's phone in, across tabs, until the key is revoked", async () => {
  const name = uniqueName('Thursday');
  const desk = await visit('/operator/keys', { prepare: unlocked });
  await field(desk, 'Who will hold it').fill(name);
  await press(desk, 'Make a key');
  expect(await field(desk, /shown only now/).inputValue()).toMatch(/^duelog_/);
  const row = desk.getByRole('listitem').filter({ hasText: name });
  await row.getByRole('button', { name: 'Phone link' }).click();
  const link = await field(row, /^Signs one phone in/).inputValue();
  await expectAccessible(desk);

  const phone = await visit(link);
  await see(phone, name);
  expect(phone.url()).not.toContain('#');
  expect(await phone.getByRole('link', { name: 'Keys' }).count()).toBe(0);
  const tab = await phone.context().newPage();
  await tab.goto(link);
  await see(tab, name);
  await see(await visit(link), 'This link was used already');

  await row.getByRole('button', { name: 'Revoke' }).click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await row.waitFor({ state: 'detached' });
  await tab.reload();
  await field(tab, 'Admin key').waitFor();
  await follow(desk, 'Actions');
  await see(desk, 'accounts.revokeKey');
  expect(takeConsoleErrors().filter((error) => !/ 40[19] /.test(error))).toEqual([]);
});

test("a guest links a provider's account, and signs in by its button in another browser", async () => {
  const PORT = String(await freePort());
  const baseURL = `http://${LOOPBACK}:${PORT}`;
  const provider = await startOpenIdProvider(baseURL);
  const DUELOG_OIDC_PROVIDERS = JSON.stringify([{ name: 'club', ...provider.setting }]);
  const duelog = await startDuelog({ env: { PORT, DUELOG_OIDC_PROVIDERS } });
  try {
    const page = await visit('/login?next=/settings', { baseURL });
    await press(page, 'Play as a guest');
    await press(page, 'Link Club');
    await see(page, 'Your only way in');
    const nickname = await page.locator('.page-title p').textContent();

    const other = await visit('/login?next=/settings', { baseURL });
    provider.script.subject = undefined;
    await press(other, 'Continue with Club');
    await see(other, 'Signing in did not succeed');
    expect(takeConsoleErrors()).toEqual([expect.stringContaining('400')]);
    provider.script.subject = 'somebody';
    await follow(other, 'Go back');
    await press(other, 'Continue with Club');
    await seeHeading(other, `Hello, ${nickname}.`);
    await Promise.all([page, other].map((each) => each.close()));
  } finally {
    await Promise.all([duelog.stop(), provider.stop()]);
  }
});
