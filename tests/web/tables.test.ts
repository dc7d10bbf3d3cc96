import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { ROOT, startDuelog, startProxy } from '../support/index.js';
import {
  expectAccessible,
  field,
  follow,
  newPlayer,
  type Player,
  press,
  see,
  seeHeading,
  sitDown,
  takeConsoleErrors,
  turnTo,
  visit,
} from './browser.js';
import { move, square } from './chess-board.js';

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };

// A stack of its own, for a hosted plug-in and for lists of tables that hold only these.
let duelog;
let proxy: Awaited<ReturnType<typeof startProxy>>;

beforeAll(async () => {
  const DUELOG_GAMES = join(ROOT, 'examples/connect-four/connect-four.js');
  duelog = await startDuelog({ env: { DUELOG_GAMES, DUELOG_RATE_LIMIT: 'off' } });
  proxy = await startProxy(duelog.url);
});
afterAll(() => Promise.all([proxy?.stop(), duelog?.stop()]));

const player = (name: string, stefamonIds: string[] = []) => newPlayer(name, stefamonIds, duelog.url);
const direct = (path: string, as?: Player, options = {}) =>
  visit(path, { as, baseURL: duelog.url, ...options });
const cuttable = (path: string, as?: Player, options = {}) =>
  visit(path, { as, baseURL: proxy.url, ...options });

const seeSquare = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).waitFor();
const movesOn = (page: Page) => page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
const matchIdOf = (page: Page) => page.url().split('/').at(-1);

/** Runs `meanwhile` once each of these pages has noticed that its connection is gone. */
async function cutOff(pages: Page[], meanwhile: () => Promise<unknown>) {
  proxy.cut();
  try {
    await Promise.all(pages.map((page) => see(page, /Connection lost|may be out of date/)));
    await meanwhile();
  } finally {
    proxy.mend();
  }
}

const expectOnlyLostConnections = () =>
  expect(takeConsoleErrors().filter((error) => !error.includes('net::ERR_'))).toEqual([]);

test('two browsers play chess to mate while a third watches, through a reload and a cut connection', async () => {
  const [ana, rui] = await Promise.all([player('Ana'), player('Rui')]);
  const [white, black] = await Promise.all([
    direct(`/games/live-chess?opponent=${rui.nickname}`, ana),
    cuttable('/settings', rui, PHONE),
  ]);
  expect(await white.getByRole('button', { name: /Random opponent|Start now/ }).count()).toBe(0);
  await press(white, '10+0');
  await press(white, 'Challenge');
  await see(black, `${ana.nickname} challenges you to Live Chess (10+0)`);
  await press(black, 'Accept');
  await see(white, 'called off without a first move');
  await move(white, 'e2', 'e4');
  await move(black, 'e7', 'e5', 'tap');
  expect(await black.locator('.square').first().getAttribute('aria-label')).toBe('h1, white rook');

  const watcher = await cuttable('/', undefined, PHONE);
  await watcher.getByRole('region', { name: 'Being played now' }).getByRole('link').click();
  await seeSquare(watcher, 'e5, black pawn');
  await see(watcher, /^9:\d\d$/);
  await cutOff([black, watcher], async () => {
    await square(white, 'f1').dragTo(square(white, 'c4'));
    await see(white, `Waiting for ${rui.nickname}.`);
  });
  await move(black, 'b8', 'c6', 'tap');
  await seeSquare(watcher, 'c6, black knight');

  await white.reload();
  await movesOn(white).nth(3).waitFor();
  expect(await movesOn(white).allTextContents()).toEqual(['e4', 'e5', 'Bc4', 'Nc6']);
  await square(white, 'd1').focus();
  for (const key of ['Enter', 'End', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter'])
    await white.keyboard.press(key);
  await press(black, 'Offer a draw');
  await see(white, `${rui.nickname} offers a draw.`);
  await expectAccessible(white);
  await press(white, 'Play on');
  await move(black, 'g8', 'f6', 'tap');
  await move(white, 'h5', 'f7');

  await Promise.all([
    seeHeading(white, 'Victory!'),
    seeHeading(black, 'Defeat'),
    seeHeading(watcher, `${ana.nickname} wins`),
  ]);
  await Promise.all([see(watcher, 'Checkmate.'), seeSquare(watcher, 'e8, black king, in check')]);
  await press(watcher, 'Step back');
  await seeSquare(watcher, 'h5, white queen');
  await press(watcher, 'e4');
  await seeSquare(watcher, 'e7, black pawn');
  const [download] = await Promise.all([
    watcher.waitForEvent('download'),
    press(watcher, 'Download the PGN'),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Qxf7#');
  await press(watcher, 'Verify');
  await see(watcher, 'Verified:');

  await press(black, 'Rematch');
  await see(white, `${rui.nickname} wants a rematch`);
  await press(white, 'Rematch');
  await see(black, 'Your move.');
  await press(white, 'Resign');
  await white.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await see(black, `${ana.nickname} resigned.`);
  expect(await rui.api.getMatch({ id: matchIdOf(black) })).toMatchObject({ pool: '10+0', result: 1 });
  expectOnlyLostConnections();
});

test('two browsers play StefaMon Live to the end while a third watches, through a reload and a cut connection', async () => {
  const [ana, rui] = await Promise.all([player('Ana', ['6', '1']), player('Rui', ['6'])]);
  const [hers, his, watcher] = await Promise.all([
    direct('/games/stefamon-live', ana, PHONE),
    cuttable('/games/stefamon-live?pool=casual', rui, PHONE),
    cuttable('/login', undefined, PHONE),
  ]);
  await press(hers, 'Casual');
  await see(hers, 'Unranked');
  await Promise.all([hers, his].map((page) => press(page, 'Join the queue')));
  await press(hers, 'Move Cindermaw earlier');
  await press(hers, 'Confirm the order');
  await see(his, 'Has chosen');
  await press(his, 'Confirm the order');
  await turnTo(watcher, `/matches/${matchIdOf(his)}`);
  await see(watcher, `${ana.nickname}'s Cindermaw enters the ring.`);

  await cutOff([his, watcher], async () => {
    await press(hers, 'Switch to Dewdrip');
    await see(hers, `Waiting for ${rui.nickname}.`);
  });
  await hers.reload();
  await see(hers, `Waiting for ${rui.nickname}.`);
  await see(his, 'Has chosen');
  await press(his, /^Special/);
  await see(watcher, `${rui.nickname}'s Dewdrip misses with its special move.`);
  await expectAccessible(his);

  await Promise.all([press(hers, /^Special/), press(his, /^Guard/)]);
  await Promise.all([
    seeHeading(hers, 'Victory!'),
    seeHeading(his, 'Defeat'),
    seeHeading(watcher, `${ana.nickname} wins`),
  ]);
  await see(watcher, 'matches in this pool move no score');
  await watcher.getByRole('slider').fill('2');
  await see(watcher, `${ana.nickname}'s Cindermaw steps out.`);
  expectOnlyLostConnections();
});

test('in Portuguese, a pawn is promoted to the piece that is chosen, and a repetition is claimed', async () => {
  const players = await Promise.all([player('Ana'), player('Rui')]);
  const promoting = await sitDown('live-chess', players, 'casual');
  await promoting.alternate('e2e4', 'd5', 'exd5', 'c6', 'dxc6', 'e5', 'cxb7', 'Nf6');
  const page = await direct(promoting.path, players[0], { ...PHONE, locale: 'pt-BR' });
  await move(page, 'b7', 'a8', 'tap');
  await press(page, 'torre');
  await seeSquare(page, 'a8, torre branca');
  await see(page, 'As brancas jogaram bxa8=T.');
  await players[1].api.resign({ id: promoting.id });

  const repeating = await sitDown('live-chess', players, 'casual');
  const thereAndBack = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];
  await repeating.alternate(...thereAndBack, ...thereAndBack);
  await see(page, 'Xadrez ao Vivo (Casual)');
  await press(page, 'Reivindicar empate');
  await seeHeading(page, 'Empate');
  expect(await page.getByRole('status').textContent()).toContain('O empate foi reivindicado');
});

test("a plug-in's table is played from its view and legal moves, with a player or the bot", async () => {
  const [ana, rui] = await Promise.all([player('Ana'), player('Rui')]);
  const { id, path } = await sitDown('connect-four', [ana, rui]);
  const page = await direct(path, ana, PHONE);
  for (const turn of [1, 3, 5]) {
    await press(page, '3');
    await see(page, `Waiting for ${rui.nickname}.`);
    await rui.api.makeMove({ id, turn, move: 4 });
  }
  await see(page, 'Your move.');
  expect(await page.locator('.cells').allTextContents()).toEqual(['111', '222']);
  await expectAccessible(page);
  await field(page, /^Type a move/).fill('3');
  await press(page, 'Play');
  await seeHeading(page, 'Victory!');

  await follow(page, 'Back to Connect Four');
  await press(page, 'Play the bot');
  await press(page, '0');
  await page.locator('.cells li').nth(1).waitFor();
  expect(await page.getByRole('button', { name: 'Offer a draw' }).count()).toBe(0);
});

test('StefaMon Live sends a player who has no team to the shop, which leads back', async () => {
  const page = await direct('/games/stefamon-live', await player('New'), PHONE);
  await see(page, 'First get ready in StefaMon.');
  expect(await page.getByRole('button', { name: 'Join the queue' }).isDisabled()).toBe(true);
  await follow(page, 'Go to StefaMon');
  await follow(page, 'Also play StefaMon Live');
  await seeHeading(page, 'StefaMon Live');
});
