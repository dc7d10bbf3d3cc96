import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createClient } from '@duelog/client';
import { LOOPBACK, waitUntil } from '@duelog/local-stack';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { startDuelog } from '../support/index.js';
import { boardOf, pathOf, RESULTS_FILES } from '../support/results-files.js';
import { expectAccessible, field, follow, press, see, takeConsoleErrors, turnTo, visit } from './browser.js';

/** A folder for the pictures of the club's guide. */
const { SCREENSHOTS } = process.env;
const PHONE = { width: 390, height: 844 };
const SHEET = `Riverside ladder
Date;White;Black;Result
09/03/2024;Ana Costa;John Smith;1-0
09/03/2024;Carla Reis;Davi Lima;½-½
16/03/2024;Jon Smith;Carla Reis;0-1
16/03/2024;Davi Lima;Ana Costa;0-1
23/03/2024;John Smith;Davi Lima;1-0
23/03/2024;Ana Costa;Carla Reis;postponed`;

// A stack of its own, which starts empty and gets a name.
let duelog, admin;
/** The club's website, on another origin. It shows whatever its address holds. */
const website = createServer(({ url }, response) =>
  response
    .setHeader('content-type', 'text/html')
    .end(
      `<!doctype html><meta name=viewport content="width=device-width"><link rel=icon href="data:,"><h1>Our club</h1>${new URLSearchParams(url.slice(1)).get('html')}`,
    ),
);
const websiteWith = (html: string) =>
  `http://${LOOPBACK}:${(website.address() as AddressInfo).port}/?${new URLSearchParams({ html })}`;

beforeAll(async () => {
  duelog = await startDuelog();
  admin = createClient({ url: duelog.url, key: duelog.adminKey });
  await once(website.listen(0, LOOPBACK), 'listening');
});
afterAll(async () => {
  website.close();
  await duelog?.stop();
});

const onPhone = (path: string, options = {}) =>
  visit(path, { baseURL: duelog.url, viewport: PHONE, ...options });

const choose = (page: Page, text: string) =>
  field(page, 'File').setInputFiles({ name: 'ladder.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
const boardIs = (game, board) =>
  waitUntil(`the board of ${game}`, 15_000, async () =>
    isDeepStrictEqual(await boardOf(admin, game, board), board),
  );

async function unlock(key: string, path = '/operator', options = {}) {
  const page = await onPhone(path, options);
  await field(page, 'Admin key').fill(key);
  await press(page, 'Unlock');
  return page;
}

/** Checks the page as it stands, and takes the guide's picture of one part. */
async function look(page: Page, name: string, heading: string | RegExp) {
  await expectAccessible(page);
  if (!SCREENSHOTS) return;
  // Toasts, and the bars that stay in view, would lie over it.
  await page.locator('.tray [aria-label=Close]').evaluateAll((toasts) => toasts.forEach((x) => x.click()));
  await page.setViewportSize({ ...PHONE, height: 3_000 });
  const card = page.locator('.card', { has: page.getByRole('heading', { name: heading }) }).last();
  await card.screenshot({ path: join(SCREENSHOTS, `club-${name}.png`) });
  await page.setViewportSize(PHONE);
}

test("from an empty Duelog and the admin key to a ladder on the club's website, on a phone", async () => {
  const page = await unlock(duelog.adminKey, '/operator', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await follow(page, 'Site');
  await field(page, "The game's name").fill('Club chess');
  await look(page, 'game', 'Define a game');
  await press(page, 'Save the game');
  await field(page, 'Club chess').waitFor();
  await page.getByRole('textbox', { name: "The site's name" }).fill('Riverside Chess Club');
  await press(page, 'Save the name');
  await page.getByRole('link', { name: 'Riverside Chess Club' }).waitFor();

  await follow(page, 'Upload');
  await choose(page, SHEET);
  await see(page, '5 new matches and 5 new members.');
  await see(page, '"postponed" says that no game was played');
  await look(page, 'columns', 'How the columns were understood');
  await look(page, 'preview', 'What would be recorded');
  await press(page, 'Record 5 matches');
  await press(page, 'Merge Jon Smith into John Smith');
  await field(page, 'Why they are one person').fill('A slip of the pen');
  await press(page, 'Preview the merge');
  await see(page, '1 match would change hands');
  await look(page, 'merge', 'Merge two names');
  await press(page, 'Merge now');
  await boardIs('club-chess', { 'John Smith': '1-2-0' });

  await follow(page, 'Record');
  await press(page, 'John Smith');
  await look(page, 'pick', 'Record a result');
  await press(page, 'Ana Costa');
  await look(page, 'winner', 'Record a result');
  await press(page, 'John Smith won');
  await see(page, 'Recorded: John Smith beat Ana Costa.');
  await look(page, 'entries', 'Last entries');

  await turnTo(page, '/leaderboards/club-chess?by=rating');
  await press(page, 'Put on your website');
  await field(page, 'Colours').selectOption('Dark');
  await look(page, 'snippet', 'Put on your website');
  await press(page, 'Copy');
  await page.goto(websiteWith(await page.evaluate(() => navigator.clipboard.readText())));
  const frame = page.frameLocator('iframe');
  await frame.getByText('More at Riverside Chess Club').waitFor();
  expect(await frame.getByRole('row', { name: /John Smith/ }).innerText()).toMatch(
    /Wins 2 · Losses 2 · Draws 0\s+1594/,
  );
  expect(await frame.locator('tbody tr').count()).toBe(4);
  expect(await frame.locator('html').getAttribute('data-theme')).toBe('dark');
  expect(await frame.locator('button, input').count()).toBe(0);
  if (SCREENSHOTS)
    await page.screenshot({
      path: join(SCREENSHOTS, 'club-website.png'),
      clip: { x: 0, y: 0, width: 390, height: 520 },
    });

  const [tab] = await Promise.all([
    page.waitForEvent('popup'),
    frame.getByRole('link', { name: 'John Smith' }).click(),
  ]);
  await field(tab, 'Opponent').fill('Ana Costa');
  await tab
    .getByRole('region', { name: /Ana Costa/ })
    .getByText(/Wins\s*1\s*Losses\s*1\s*Draws\s*0/)
    .waitFor();
  expect(page.frames()[1].url()).toContain('/embed/leaderboards/club-chess');
});

test('no other page may be framed', async () => {
  const mayBeFramed = async (path) =>
    !(await fetch(duelog.url + path)).headers
      .get('content-security-policy')
      .includes("frame-ancestors 'none'");
  const paths = [
    '/embed/leaderboards/overall?theme=light',
    '/embed/tournaments/x',
    '/',
    '/operator',
    '/leaderboards/overall',
    '/embed',
    '/embed/operator',
    '/?/embed/leaderboards/x',
    '/api/docs',
  ];
  expect(await Promise.all(paths.map(mayBeFramed))).toEqual(paths.map((_, index) => index < 2));
});

test("a scorer's phone adds a member, records, mends and uploads, until its key is revoked", async () => {
  const { id, key } = await admin.createKey({ name: 'Thursdays', role: 'scorer' });
  const first = await unlock(key);
  await see(first, 'Record a result');
  const page = await first.context().newPage();
  await page.goto('/operator');
  await field(page, 'Find or add a member').fill('Elisa Rocha');
  await press(page, 'Add Elisa Rocha as a member');
  await see(page, 'Elisa Rocha against whom?');
  await press(page, 'Davi Lima');
  await press(page, 'Davi Lima won');
  await press(page, 'Mend: Davi Lima beat Elisa Rocha');
  await field(page, 'Result').selectOption('1');
  await field(page, 'Reason').fill('Wrong button');
  await press(page, 'Dry run');
  await press(page, 'Set the result');
  await see(page, 'Elisa Rocha beat Davi Lima');
  expect(await page.getByRole('link', { name: /^(Site|Corrections|Keys)$/ }).count()).toBe(0);

  await follow(page, 'Upload');
  await choose(page, SHEET.replace('16/03/2024;Davi', '17/03/2024;Davi'));
  await see(page, 'its date seems to have changed from 2024-03-16 to 2024-03-17');
  await press(page, 'Record 0 matches and edit 1');
  await see(page, 'Edited 1 match.');
  await boardIs('club-chess', { 'Elisa Rocha': '1-0-0', 'Davi Lima': '0-3-1' });

  await first.close();
  await admin.revokeKey({ id });
  await page.reload();
  await field(page, 'Admin key').waitFor();
  expect(takeConsoleErrors().filter((error) => !error.includes('401'))).toEqual([]);
});

test('each kind of file gives the board that the command gives', async () => {
  const games = RESULTS_FILES.map((_, index) => `game-${index}`);
  await Promise.all(games.map((id) => admin.defineGame({ id, name: id })));
  const page = await unlock(duelog.adminKey, '/operator/upload');
  for (const [
    index,
    { name, fields = {}, refusal, matches, skipped = [], board },
  ] of RESULTS_FILES.entries()) {
    await field(page, 'Game').selectOption(games[index]);
    await field(page, 'File').setInputFiles(pathOf(name));
    await see(page, refusal ?? /new match/);
    await page.locator('details').evaluate((details) => (details.open = true));
    for (const [label, value] of Object.entries(fields))
      await (label.startsWith('Date for')
        ? field(page, label).fill(value)
        : field(page, label).selectOption({ label: value }));
    for (const row of skipped) await see(page, `Row ${row}:`);
    await press(page, new RegExp(`^Record ${matches} match`));
    await see(page, `Recorded ${matches} match`);
    await boardIs(games[index], board);
    await field(page, 'File').setInputFiles([]);
  }
});
