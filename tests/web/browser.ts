import { randomBytes } from 'node:crypto';
import { createClient } from '@duelog/client';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import axe from 'axe-core';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';
import { sharedDuelog } from '../support/index.js';

export const PASSWORD = 'secret';
const WAIT_TIMEOUT_MS = 15_000;

let browser: Browser;
const errors: string[] = [];
const visits: BrowserContext[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
});

afterEach(async () => {
  const logged = takeConsoleErrors();
  await Promise.all(visits.splice(0).map((context) => context.close()));
  expect(logged).toEqual([]);
});

afterAll(() => browser.close());

/** Chromium logs each 4xx answer. A test that provokes one takes it, and whatever is left fails the test. */
export const takeConsoleErrors = () => errors.splice(0);

export const uniqueName = (name: string) => `${name} ${randomBytes(3).toString('hex')}`;

export async function newPlayer(name: string, stefamonIds: string[] = [], url = sharedDuelog().url) {
  const api = createClient({ url });
  const nickname = uniqueName(name);
  const { id } = await api.register({ nickname, password: PASSWORD, stefamonIds });
  await api.logIn({ nickname, password: PASSWORD });
  return { id, nickname, api };
}

export type Player = Awaited<ReturnType<typeof newPlayer>>;

export async function newGuest(url = sharedDuelog().url): Promise<Player> {
  const api = createClient({ url });
  const { id, nickname } = (await api.logInAsGuest({ deviceSecret: randomBytes(16).toString('hex') })).player;
  return { id, nickname, api };
}

export const giveCharacter = ({ api }: Player, side: 'jedi' | 'sith', name = 'Vey') =>
  api.createCharacter({ name, email: 'vey@example.com', side, saberColor: 'green' });

/** Gives the id of a match in which the starter reported `claim`, and the other their own win. */
export async function dispute(starter: Player, other: Player, claim: 0 | 1 = 1): Promise<string> {
  const { id } = await starter.api.startMatch({ game: 'classic', opponent: other.id });
  await starter.api.reportResult({ id, result: claim });
  await other.api.reportResult({ id, result: 2 });
  return id;
}

/** Starts a hosted match by a challenge. The first player is side 1. */
export async function sitDown(game: string, players: Player[], pool?: string) {
  const [first, second] = players;
  const challenge = await first.api.sendChallenge({ game, pool, opponent: second.id });
  const { id } = await second.api.acceptChallenge({ id: challenge.id });
  let turn = 0;
  return {
    id,
    path: `/matches/${id}`,
    /** The sides move in turn. */
    async alternate(...moves: unknown[]) {
      for (const move of moves) await players[turn % 2].api.makeMove({ id, turn: turn++, move });
    },
    /** Both sides make this move at once. */
    async together(move: unknown) {
      for (const { api } of players) await api.makeMove({ id, turn, move });
      turn++;
    },
  };
}

async function newProfile(options: BrowserContextOptions): Promise<BrowserContext> {
  const context = await browser.newContext({ locale: 'en-US', reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(WAIT_TIMEOUT_MS);
  context.on('weberror', (failure) => errors.push(String(failure.error())));
  return context;
}

/** One page for all the tests of a file, which costs far less than one for each. Refused requests do not fail them. */
export const openLastingPage = async (baseURL: string) => (await newProfile({ baseURL })).newPage();

type Visit = BrowserContextOptions & { as?: Player; prepare?: (page: Page) => Promise<unknown> };

/** Opens a page in a browser profile of its own. Motion is off unless asked for, so axe sees settled colours. */
export async function visit(path: string, { as, prepare, ...options }: Visit = {}): Promise<Page> {
  const url = options.baseURL ?? sharedDuelog().url;
  const localStorage = as ? [{ name: 'duelog.session', value: JSON.stringify(await as.api.session()) }] : [];
  const context = await newProfile({
    baseURL: url,
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
    ...options,
  });
  visits.push(context);
  context.on(
    'console',
    (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
  );
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(path);
  return page;
}

export const operator = () => createClient({ url: sharedDuelog().url, key: sharedDuelog().adminKey });

/** A player who never logs in, and so costs no hashing. */
export const newMember = (name = 'Member') => operator().register({ nickname: uniqueName(name) });

/** For `prepare`. */
export const unlocked = (page: Page) =>
  page.addInitScript((key) => sessionStorage.setItem('duelog.adminKey', key), sharedDuelog().adminKey);

/** Goes to another address as a link would, without loading the client again. */
export const turnTo = (page: Page, path: string) =>
  page.evaluate((to) => history.pushState(null, '', to), path);

export const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** By the whole label: a part of one also matches the labels of rows, which come and go with other tests' data. */
export const field = (within: Page | Locator, label: string | RegExp) =>
  within.getByLabel(label, { exact: true });

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();

export const follow = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).first().click();

export const seeHeading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name }).waitFor();

/** Once loaded, the page has no serious fault by axe, and is no wider than the window. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.locator('h1').waitFor();
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  await page.evaluate(`window.axe || (() => { ${axe.source} })()`);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(faults).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
}
