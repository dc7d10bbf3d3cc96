import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@duelog/client';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { COMMANDS } from '../../apps/web/src/api/commands.js';
import { ROOT } from '../support/duelog-process.js';
import { startDuelog } from '../support/index.js';
import { field, newGuest, newPlayer, openLastingPage, type Player, turnTo, uniqueName } from './browser.js';
import { ROWS as OTHER_ROWS, type Scene } from './command-rows.js';
import { answeredCommands, loseNextAnswer, mendAtNextPress, mendNow, WATCH_FETCH } from './network.js';
import { TOURNAMENT_ROWS } from './tournament-rows.js';

const ROWS = { ...OTHER_ROWS, ...TOURNAMENT_ROWS };

const COMPLAINTS = '.tray .bad, form .bad';
const LOGINS = ['logIn', 'playAsGuest'];

// A stack of its own: random opponents, the queue and rebuilds would reach other files' players.
let duelog;
let page: Page;
let scene: Scene;
const players = [];

beforeAll(async () => {
  const DUELOG_GAMES = ['snail-race', 'connect-four']
    .map((id) => join(ROOT, `examples/${id}/${id}.js`))
    .join();
  duelog = await startDuelog({ env: { DUELOG_GAMES, DUELOG_RATE_LIMIT: 'off' } });
  const admin = createClient({ url: duelog.url, key: duelog.adminKey });
  page = await openLastingPage(duelog.url);
  await page.addInitScript(WATCH_FETCH);
  await page.goto('/');
  await page.evaluate((key) => sessionStorage.setItem('duelog.adminKey', key), duelog.adminKey);

  const button = (name, within: Page | Locator = page) => within.getByRole('button', { name, exact: true });
  async function fill(fields = {}, within: Page | Locator = page) {
    for (const [label, value] of Object.entries<string>(fields)) await field(within, label).fill(value);
  }
  scene = {
    ...{ admin, button, fill },
    field: (label, within = page) => field(within, label),
    async newPlayer(name = 'Player', stefamonIds = []) {
      const player = await newPlayer(name, stefamonIds, duelog.url);
      players.push(player);
      return player;
    },
    referee: createClient({ url: duelog.url, key: duelog.refereeKey }),
    newGuest: () => newGuest(duelog.url),
    newMember: () => admin.register({ nickname: uniqueName('Member') }),
    async open(path, as) {
      await turnTo(page, '/nowhere');
      await logInAs(as);
      await turnTo(page, path);
    },
    async confirm(name, fields) {
      await button(name).click();
      await fill(fields, page.getByRole('dialog'));
      return button(name, page.getByRole('dialog'));
    },
  };
});

/** As another tab would, which spares each row the loading of the client. */
async function logInAs(player?: Player) {
  await page.evaluate(
    (session) => {
      localStorage.setItem('duelog.session', JSON.stringify(session));
      dispatchEvent(new StorageEvent('storage', { key: 'duelog.session' }));
    },
    (await player?.api.session()) ?? null,
  );
  const link = player ? `[href="/players/${player.id}"]` : '[href^="/login"]';
  await page.locator(`header ${link}`).waitFor();
  await page.locator('.tray [aria-label=Close]').evaluateAll((toasts) => toasts.forEach((x) => x.click()));
}

afterEach(() => mendNow(page));
// A ticket that stayed would be paired with the next test's.
afterEach(() => Promise.allSettled(players.splice(0).map(({ api }) => api.cancelTicket())));
afterAll(() => duelog?.stop());

/** How many of a row's requests had an effect of their own. */
async function timesActed(name, commands) {
  const own = commands.filter(({ url }) => url === commands[0].url || name !== 'register');
  // These store no events.
  if (name === 'rebuild') return new Set(own.map(({ body }) => JSON.parse(body).id)).size;
  if (name === 'dryRun') return page.getByText('This would void 1 match.').count();
  const traces = await Promise.all(own.map(({ requestId }) => scene.admin.listEvents({ requestId })));
  return traces.filter(({ items }) => items.length > 0).length;
}

async function prepare(name) {
  const control = await ROWS[name](scene);
  await control.waitFor();
  await answeredCommands(page, 0);
  const command = await control.evaluate((element) => {
    Object.assign(network, { commands: [], readsWhileDown: 0 });
    return element.closest('[data-command]')?.dataset.command;
  });
  expect(command).toBe(name);
  return control;
}

test('each name in the catalogue belongs to one control, and has a row', () => {
  const folder = join(ROOT, 'apps/web/src');
  const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
  const uses = source.match(/(?<![-\w])command=("\w+"|\{.*?\})|useCommand\('\w+'/g).join();
  expect(uses.match(/(?<=["'])\w+(?=["'])/g).sort()).toEqual([...COMMANDS].sort());
  expect(Object.keys(ROWS).sort()).toEqual([...COMMANDS].sort());
});

test.each(COMMANDS)(
  '%s acts once: double-clicked, its answer lost, and double-clicked again',
  async (name) => {
    const control = await prepare(name);
    await loseNextAnswer(page);
    await control.dblclick();
    // Logging out forgets the tokens whatever the answer, which leaves nothing to press.
    const isPressedAgain = name !== 'logOut';
    await page.locator(isPressedAgain ? COMPLAINTS : 'h1:text("Welcome back")').waitFor();
    const readsAfterFailure = await page.evaluate(() => network.readsWhileDown);
    await mendAtNextPress(page);
    if (isPressedAgain) await control.dblclick();
    await answeredCommands(page, isPressedAgain ? 2 : 1);
    // A slower double click, whose second half comes after the answer and meets whatever is there by then.
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });

    // The API makes a login for each request. Nobody holds the tokens of the one that was lost.
    expect(await timesActed(name, await answeredCommands(page, 1))).toBe(LOGINS.includes(name) ? 2 : 1);
    expect(await page.locator(COMPLAINTS).allTextContents()).toEqual([]);
    if (isPressedAgain && !['register', ...LOGINS].includes(name))
      expect(readsAfterFailure).toBeGreaterThan(0);
  },
);

test.each(['train', 'adjustCoins'])('%s acts once under two quick presses of a key', async (name) => {
  const control = await prepare(name);
  await control.evaluate((button) => [button.click(), button.click()]);
  expect(await timesActed(name, await answeredCommands(page, 1))).toBe(1);
});

test('a registration whose login fails goes on to log in when it is tried again', async () => {
  const control = await prepare('register');
  const nickname = await scene.field('Nickname').inputValue();
  await loseNextAnswer(page, '/sessions');
  await control.click();
  await page.locator(COMPLAINTS).waitFor();
  await mendAtNextPress(page);
  await control.click();
  await answeredCommands(page, 3);
  expect(await page.locator(COMPLAINTS).allTextContents()).toEqual([]);
  await page.getByRole('heading', { name: `Hello, ${nickname}.` }).waitFor();
});
