import { randomBytes } from 'node:crypto';
import { createClient } from '@duelog/client';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { sharedDuelog } from '../support/index.js';

export const PASSWORD = 'secret';
const WAIT_TIMEOUT_MS = 60_000;

let browser: Browser;
const errors: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
});

afterEach(async () => {
  const logged = takeConsoleErrors();
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(logged).toEqual([]);
});

afterAll(() => browser.close());

/** Chromium logs each 4xx answer. A test that provokes one takes it, and whatever is left fails the test. */
export const takeConsoleErrors = () => errors.splice(0);

export const uniqueName = (name: string) => `${name} ${randomBytes(3).toString('hex')}`;

export async function newPlayer(name: string, stefamonIds: string[] = []) {
  const api = createClient({ url: sharedDuelog().url });
  const nickname = uniqueName(name);
  const { id } = await api.register({ nickname, password: PASSWORD, stefamonIds });
  await api.logIn({ nickname, password: PASSWORD });
  return { id, nickname, api };
}

type Visit = BrowserContextOptions & { as?: Awaited<ReturnType<typeof newPlayer>> };

/** Opens a page in a browser profile of its own. Motion is off unless asked for, so axe sees settled colours. */
export async function visit(path: string, { as, ...options }: Visit = {}): Promise<Page> {
  const { url } = sharedDuelog();
  const localStorage = as ? [{ name: 'duelog.session', value: JSON.stringify(await as.api.session()) }] : [];
  const context = await browser.newContext({
    baseURL: url,
    locale: 'en-US',
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
    ...options,
  });
  context.setDefaultTimeout(WAIT_TIMEOUT_MS);
  context.on(
    'console',
    (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
  );
  context.on('weberror', (failure) => errors.push(String(failure.error())));
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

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
