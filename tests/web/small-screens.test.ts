import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  dispute,
  giveCharacter,
  newGuest,
  newMember,
  newPlayer,
  operator,
  type Player,
  sitDown,
  turnTo,
  unlocked,
  visit,
} from './browser.js';

const PHONE = { width: 320, height: 568 };
const TARGET_PX = 44;
/** A folder for a picture of each page. */
const { SCREENSHOTS } = process.env;

/** Runs in the page. Gives what is too small to press, and text that is squeezed, is cut off or runs out of the window. */
function findFaults(targetPx) {
  const shown = [...document.querySelectorAll('body *')].filter(
    (element) => element.checkVisibility() && !element.closest('svg, .unseen, [aria-hidden=true], option'),
  );
  const faults = document.documentElement.scrollWidth > innerWidth ? ['The page is too wide'] : [];
  for (const element of shown) {
    const note = (fault) => faults.push(`${fault}: ${element.outerHTML.slice(0, 120)}`);
    // Eight squares of a chess board must fit the window.
    if (element.matches('a, button:not(.square), input, select, summary')) {
      const { width, height } = (element.closest('label') ?? element).getBoundingClientRect();
      if (Math.round(Math.min(width, height)) < targetPx)
        note(`${Math.round(width)} by ${Math.round(height)}`);
    }
    const box = element.closest('.button, .card, .menu a, body').getBoundingClientRect();
    for (const node of [...element.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE)) {
      const range = new Range();
      range.selectNode(node);
      const { left, right, width } = range.getBoundingClientRect();
      const isClipped =
        getComputedStyle(element).overflow !== 'visible' && element.scrollWidth > element.clientWidth;
      if (width > 0 && (isClipped || left < box.left - 1 || right > Math.min(box.right, innerWidth) + 1))
        note('Cut');
      const lines = range.getClientRects().length;
      if (lines > 3 && node.length / lines < 3) note('Squeezed');
    }
  }
  return faults;
}

let me;
let pagesOfVisitor: [name: string, path: string, click?: string][];
let pagesOfPlayer: typeof pagesOfVisitor;

beforeAll(async () => {
  const admin = operator();
  me = await newPlayer('Wolfeschlegelsteinhausen', ['1', '2', '3', '6']);
  const [rival, banned] = await Promise.all([
    newPlayer('Maria Eduarda Albuquerque', ['4']),
    newMember('Mallory'),
  ]);
  await Promise.all([giveCharacter(me, 'sith', 'Darth Plagueis the Wise'), giveCharacter(rival, 'jedi')]);
  await admin.adjustWallet({
    player: me.id,
    amount: '12345.67',
    reason: 'The prize of the spring tournament',
  });
  await admin.banPlayer({ player: banned.id, reason: 'Used an engine in the final' });
  const start = async (game) => (await rival.api.startMatch({ game, opponent: me.id })).id;
  const [battle, duel] = [await start('stefamon'), await start('jedi-vs-sith')];
  const ended = await admin.recordResult({ game: 'classic', players: [me.id, rival.id], result: 0 });
  const disputed = await dispute(rival, me, 0);
  const playing = await start('classic');
  await rival.api.reportResult({ id: playing, result: 1 });
  const skip = '.controls > button:nth-of-type(4)';
  const [misspelt, voided] = [
    await newMember('Maria Eduarda Albuquerce'),
    await admin.recordResult({ game: 'classic', players: [me.id, rival.id], result: 1 }),
  ];
  await admin.mergePlayers({ from: misspelt.id, into: rival.id, reason: 'One person under two names' });
  await admin.voidMatches({ matchId: voided.id, reason: 'Entered twice' });
  const invitation = `/invitations/${(await me.api.invite({ game: 'live-chess' })).code}`;
  await admin.createKey({ name: 'Maria Eduarda on Thursdays', role: 'scorer' });
  const cup = await admin.createTournament({
    name: 'Campeonato Internacional de Primavera',
    game: 'classic',
    format: 'swiss',
    play: 'recorded',
    prizes: ['1250.00'],
  });
  for (const { id } of [me, rival, await newMember()])
    await admin.enterTournament({ id: cup.id, player: id });
  await admin.pairRound({ id: cup.id, round: 1 });
  pagesOfVisitor = [
    ['invited', invitation],
    ['welcome', '/'],
    ['register', '/register'],
    ['login', '/login', 'main [type=submit]'],
    ['not-found', '/nowhere'],
    ['result', `/matches/${ended.id}`],
    ['voided', `/matches/${voided.id}`],
    ['unlock', '/operator'],
  ];
  pagesOfPlayer = [
    ['home', '/'],
    ['stefamon', '/games/stefamon'],
    ['temple', '/games/jedi-vs-sith'],
    ['lobby', '/games/classic'],
    ['plug-in', '/games/snail-race'],
    ['live-lobby', '/games/stefamon-live?pool=casual'],
    ['battle', `/matches/${battle}`, skip],
    ['duel', `/matches/${duel}`, skip],
    ['reporting', `/matches/${playing}`],
    ['disputed', `/matches/${disputed}`],
    ['board', '/leaderboards'],
    ['around', '/leaderboards/classic?by=rating&around=me'],
    ['player', `/players/${rival.id}`],
    ['tournaments', '/tournaments'],
    ['placings', `/tournaments/${cup.id}`],
    ['pairings', `/tournaments/${cup.id}?view=pairings`],
    ['settings', '/settings'],
    ['health', '/operator'],
    ['events', `/operator/events?match=${battle}`],
    ['account', `/operator/players?player=${me.id}`],
    ['bans', '/operator/bans'],
    ['inviting', invitation],
    ['keys', '/operator/keys', '[data-command=makeKeyLink] >> nth=0'],
    ['actions', '/operator/actions'],
    ['correction', `/operator/matches?match=${ended.id}`],
    ['corrections', '/operator/corrections', '.undoable summary >> nth=-1'],
    ['disputes', '/operator/disputes'],
    ['seasons', '/operator/seasons'],
    ['record', '/operator/record', '.findings button >> nth=0'],
    ['new-tournament', '/operator/tournaments', 'summary'],
    ['scoring', `/operator/tournaments?id=${cup.id}`],
    ['upload', '/operator/upload'],
    ['site', '/operator/site'],
    ['snippet', '/leaderboards/classic', 'button:has(.lucide-code)'],
    ['dialog', '/settings', 'main .danger'],
  ];
});

async function faultsOn(page: Page, pages: typeof pagesOfVisitor, locale: string) {
  // The console would open on another game, which has no result to mend.
  await page.evaluate(() => localStorage.setItem('duelog.scoredGame', 'classic'));
  const settle = () =>
    page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('.loading'));
  const faults = [];
  for (const [name, path, click] of pages) {
    await turnTo(page, path);
    await settle();
    if (click) await page.locator(click).click();
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    if (SCREENSHOTS)
      await page.screenshot({ path: join(SCREENSHOTS, `${locale}-${name}.png`), fullPage: true });
    faults.push(...(await page.evaluate(findFaults, TARGET_PX)).map((fault) => `${name}: ${fault}`));
  }
  return faults;
}

/** A table's clocks run, so each is looked at as soon as it is set up. */
async function faultsAtTables(page: Page, players: Player[], locale: string) {
  const faults = [];
  async function look(name: string, path: string, shown: string, click?: string) {
    await turnTo(page, path);
    await page.locator(shown).first().waitFor();
    faults.push(...(await faultsOn(page, [[name, path, click]], locale)));
  }
  const rival = players[1].api;
  const ring = await sitDown('stefamon-live', players, 'casual');
  await look('order', ring.path, '[data-command=chooseOrder]');
  await ring.together({ type: 'order', order: [5, 4, 3, 2, 1, 0] });
  await ring.together({ type: 'special' });
  await look('ring', ring.path, '.actions', 'summary >> nth=0');
  await rival.resign({ id: ring.id });

  const chess = await sitDown('live-chess', players);
  await chess.alternate('e4', 'd5', 'exd5', 'c6', 'dxc6', 'e5', 'cxb7', 'Bb4');
  await rival.offerDraw({ id: chess.id });
  await look('chess', chess.path, '[data-command=acceptDraw]', '[data-square=b7]');
  await look('promotion', chess.path, '[data-target=true]', '[data-square=a8]');
  await rival.resign({ id: chess.id });
  await look('chess-ended', chess.path, '.move-list button');
  return faults;
}

test.each([
  ['en-US', 'Classic'],
  ['pt-BR', 'Clássico'],
])('at 320 px in %s, nothing is cut and every target is 44 px', async (locale, classic) => {
  const options = { locale, viewport: PHONE };
  const visitor = await visit('/', options);
  const faults = await faultsOn(visitor, pagesOfVisitor, locale);
  const player = await visit('/', { ...options, as: me, prepare: unlocked });
  faults.push(...(await faultsOn(player, pagesOfPlayer, locale)));
  const { items } = await operator().listStefamons({ sort: 'price', limit: 6 });
  const names = ['Maximiliana Albuquerque', 'Wolfeschlegelsteinhausen'];
  const pair = await Promise.all(
    names.map((name) =>
      newPlayer(
        name,
        items.map(({ id }) => id),
      ),
    ),
  );
  const newcomer = await visit('/', { ...options, as: pair[0] });
  faults.push(...(await faultsOn(newcomer, [['forge', '/games/jedi-vs-sith']], locale)));
  const guest = await visit('/', { ...options, as: await newGuest() });
  faults.push(
    ...(await faultsOn(
      guest,
      [
        ['guest-home', '/'],
        ['guest-settings', '/settings'],
      ],
      locale,
    )),
  );
  faults.push(...(await faultsAtTables(newcomer, pair, locale)));
  expect(faults).toEqual([]);
  expect(await visitor.locator('.menu').textContent()).toContain(classic);
});
