import { waitUntil } from '@duelog/local-stack';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { WAIT_TIMEOUT_MS } from '../support/api.js';
import {
  field,
  giveCharacter,
  newMember,
  newPlayer,
  operator,
  press,
  see,
  takeConsoleErrors,
  turnTo,
  unlocked,
  visit,
} from './browser.js';

const POLL_MS = 5_000;

const setHidden = (page: Page, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, value);

const seeTitle = (page: Page, text: string) =>
  page.waitForFunction((part) => document.title.includes(part), text, { polling: 20 });

const purseShows = (page: Page, text: string) => page.getByRole('banner').getByText(text).waitFor();

test('quick moves of the team all count, and a move starts from the team as it is now', async () => {
  const player = await newPlayer('Mover', ['6', '1', '2']);
  const { api } = player;
  const page = await visit('/games/stefamon', { as: player });
  const [a, b, c] = (await api.getTeam()).items.map(({ name }) => name);
  const seeOrder = (...names) =>
    page.waitForFunction(
      (order) => [...document.querySelectorAll('.team h3')].map((name) => name.textContent).join() === order,
      names.join(),
    );
  await seeOrder(a, b, c);
  await page.evaluate(
    (labels) => labels.forEach((label) => document.querySelector(`[aria-label="${label}"]`).click()),
    [`Move ${a} later`, `Move ${c} earlier`],
  );
  await seeOrder(b, c, a);

  await api.sellStefamon({ id: '2' });
  await press(page, `Move ${a} earlier`);
  await seeOrder(a, b);
});

test('the console voids only what its dry run listed, and shows the new score when the rebuild ends', async () => {
  const [cheat, victim] = await Promise.all([newMember('Cheat'), newMember('Victim')]);
  const record = () =>
    operator().recordResult({ game: 'classic', players: [cheat.id, victim.id], result: 1 });
  await record();
  const page = await visit(`/operator/players?player=${cheat.id}`, { prepare: unlocked });
  await field(page, 'Reason').fill('Win trading');
  await press(page, 'Dry run');
  await see(page, 'This would void 1 match.');
  await Promise.all([record(), record()]);
  await press(page, 'Void now');
  expect(await page.getByText(/^Voided \d/).textContent()).toBe('Voided 1 match.');
  await page.locator(':focus', { hasText: 'Rebuilt: ranking' }).waitFor();
  await page.locator('.facts').getByText('1002', { exact: true }).waitFor();
});

test("the purse follows the operator's adjustment, and it and the health cards are unknown while the server is down", async () => {
  const player = await newPlayer('Paid');
  const prepare = (page) => Promise.all([unlocked(page), page.clock.install()]);
  const page = await visit('/operator', { as: player, prepare });
  await purseShows(page, '350.00');
  await see(page, /^Healthy$/);
  await player.api.startMatch({ game: 'broken', opponent: (await newMember()).id });
  await operator().adjustWallet({ player: player.id, amount: '5.00', reason: 'A prize' });
  await page.clock.fastForward(POLL_MS);
  await purseShows(page, '355.00');
  await see(page, 'The game broken last failed');

  await page.route('**/api/**', (route) => route.abort());
  await page.clock.fastForward(POLL_MS);
  await purseShows(page, '?');
  await see(page, 'what you see may be out of date');
  await see(page, /^Unknown$/);
  expect(await page.getByText(/^Healthy$/).count()).toBe(0);
  await page.close();
  expect(takeConsoleErrors().filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
});

test('after a lone report the clock counts to its deadline, on a device whose own clock is wrong', async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana'), newPlayer('Rui')]);
  const challenge = await rui.api.sendChallenge({ game: 'classic', opponent: ana.id });
  const { id } = await ana.api.acceptChallenge({ id: challenge.id });
  const prepare = (page) => page.clock.install({ time: Date.now() - 20 * 60_000 });
  const page = await visit(`/matches/${id}`, { as: ana, prepare });
  await rui.api.reportResult({ id, result: 1 });
  await see(page, `${rui.nickname} reports`);
  expect(await page.getByRole('timer').textContent()).toMatch(/^(9:\d\d|10:0\d)$/);
  await see(page, 'If the report is not answered by then, it stands as the result.');
});

test('a hidden tab tells news in its title at once, and still has it on return', async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana', ['1']), newPlayer('Rui', ['2'])]);
  const { id } = await ana.api.sendChallenge({ game: 'classic', opponent: rui.id });
  const page = await visit('/settings', { as: ana, prepare: (page) => page.clock.install() });
  await see(page, 'Waiting for');
  await setHidden(page, true);
  await rui.api.closeChallenge({ id });
  await seeTitle(page, `(1) ${rui.nickname} declined your challenge.`);
  await rui.api.startMatch({ game: 'stefamon', opponent: ana.id });
  await seeTitle(page, `(2) ${rui.nickname} has just fought you.`);
  await page.clock.fastForward(20_000);
  await setHidden(page, false);
  expect(await page.title()).toBe('Settings · Duelog');
  // Only the news: the leap in time may also have timed a request out.
  expect(await page.locator('.tray p > span').allTextContents()).toEqual([
    `${rui.nickname} declined your challenge.`,
    `${rui.nickname} has just fought you.`,
  ]);
});

test('hidden tabs share one connection, and each tells of a pairing', async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana'), newPlayer('Rui')]);
  await ana.api.openTicket({ game: 'marathon' });
  const first = await visit('/settings', { as: ana });
  await see(first, 'Looking for an opponent');
  await setHidden(first, true);
  const hungUp = first.waitForEvent('requestfailed', (request) => request.url().endsWith('/me/events'));
  const second = await first.context().newPage();
  await second.goto('/settings');
  await Promise.all([see(second, 'Looking for an opponent'), hungUp]);
  await setHidden(second, true);
  await rui.api.openTicket({ game: 'marathon' });
  for (const page of [first, second]) {
    await seeTitle(page, 'An opponent is found');
    expect(page.url()).toContain('/matches/');
  }
});

test('a lapse and a battle that happened with no connection are told at the next', async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana', ['1']), newPlayer('Rui', ['2'])]);
  const ticket = { id: 't', game: 'classic', matchId: null, createdAt: new Date(), expiresAt: new Date() };
  const stateWith = (status) => ({
    contentType: 'text/event-stream',
    body: `event: state\ndata: ${JSON.stringify({ currentMatchId: null, ticket: { ...ticket, status }, challenges: [] })}\n\n`,
  });
  const connections = [];
  const prepare = (page) =>
    page.route(
      '**/me/events',
      (route) => connections.push(route) === 1 && route.fulfill(stateWith('waiting')),
    );
  const page = await visit('/settings', { as: ana, prepare });
  await see(page, 'Looking for an opponent');
  await rui.api.startMatch({ game: 'stefamon', opponent: ana.id });
  await waitUntil('a second connection', WAIT_TIMEOUT_MS, () => connections.length > 1);
  await connections[1].fulfill(stateWith('expired'));
  await see(page, `${rui.nickname} has just fought you.`);
  expect(await page.getByText('You are no longer in the queue.').count()).toBe(1);
});

test('a result shows its prize, score and rating only once its replay has ended', async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana', ['1', '2', '3']), newPlayer('Rui', ['6'])]);
  const page = await visit(`/games/stefamon?opponent=${rui.nickname}`, { as: ana });
  const before = (await ana.api.getMe()).balance;
  await purseShows(page, before);
  const paid = page.waitForResponse(
    async (answer) => answer.url().endsWith('/me') && (await answer.json()).balance !== before,
  );
  await press(page, 'Fight');
  await paid;
  await press(page, 'Step forward');
  expect(await page.locator('.purse').textContent()).toBe(`Coins ${before}`);
  await press(page, 'Skip to the end');
  await purseShows(page, (await ana.api.getMe()).balance);
  expect(await page.locator('.changes').textContent()).toBe('Score1001 (+1)Rating1662 (+162)');
});

test("a duel shows its characters' names, and standings their draws", async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana'), newPlayer('Rui')]);
  await Promise.all([giveCharacter(ana, 'jedi', 'Luz Vey'), giveCharacter(rui, 'sith', 'Darth Breu')]);
  await operator().recordResult({ game: 'classic', players: [ana.id, rui.id], result: 0 });
  const page = await visit(
    `/matches/${(await ana.api.startMatch({ game: 'jedi-vs-sith', opponent: rui.id })).id}`,
  );
  await Promise.all([see(page, 'Luz Vey'), see(page, 'Darth Breu')]);
  await turnTo(page, `/players/${ana.id}`);
  expect(await page.getByText(/^Wins/).first().textContent()).toBe('Wins 0 · Losses 1 · Draws 1');
});
