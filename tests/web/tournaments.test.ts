import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  expectAccessible,
  field,
  follow,
  newMember,
  newPlayer,
  operator,
  press,
  see,
  seeHeading,
  uniqueName,
  visit,
} from './browser.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const rowsOf = (page: Page, table = 'table') =>
  page
    .locator(`${table} tbody tr`)
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())));

test('a scorer runs a five-player evening on a phone, from a link to the final table', async () => {
  const admin = operator();
  const key = await admin.createKey({ name: uniqueName('Scorer'), role: 'scorer' });
  const { url } = await admin.makeKeyLink({ id: key.id });
  expect(url).not.toContain(key.key);
  const page = await visit(url, PHONE);
  await page.getByRole('main').getByRole('link', { name: 'Tournaments' }).tap();
  await field(page, 'Name').fill('Thursday Swiss');
  await field(page, 'Game').selectOption('classic');
  await field(page, 'Rounds').fill('5');
  await press(page, 'Create the tournament');

  const names = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'].map(uniqueName);
  await admin.register({ nickname: names[0] });
  for (const name of names) {
    await field(page, 'Find or add a member').fill(name);
    await press(page, name === names[0] ? `Enter ${name}` : `Add ${name} as a member`);
    await page.getByRole('group', { name, exact: true }).waitFor();
  }
  await expectAccessible(page);

  async function tapWinner(board, winner) {
    const name = new RegExp(`${winner} won`);
    await board.getByRole('button', { name }).tap();
    await board.getByRole('button', { name, pressed: true }).waitFor();
  }
  // Whoever comes first in the alphabet wins. The very first result is tapped in wrongly.
  for (let round = 1; round <= 5; round++) {
    await press(page, `Pair round ${round}`);
    await see(page, '2 boards have no result.');
    for (const number of [1, 2]) {
      const board = page.getByRole('group', { name: `Board ${number}` });
      const [winner, loser] = (await board.locator('b').innerText()).split(' – ').sort();
      if (round === 1 && number === 1) await tapWinner(board, loser);
      await tapWinner(board, winner);
    }
    if (round === 2) await expectAccessible(page);
  }
  await press(page, 'Finish');
  await page.getByRole('dialog').getByRole('button', { name: 'Finish' }).tap();
  await seeHeading(page, 'Final table');
  await page.locator('table tbody tr').nth(4).waitFor();

  const table = names.map((name, index) => [
    String(index + 1),
    expect.stringContaining(name),
    String(5 - index),
  ]);
  expect((await rowsOf(page)).map((row) => row.slice(0, 3))).toEqual(table);
  const { items } = await admin.listMatches({ player: names[0] });
  expect(items.map(({ corrections }) => corrections.length)).toEqual([0, 0, 0, 1]);

  await follow(page, 'Public page');
  await press(page, 'Crosstable');
  await see(page, 'Bye 1');
  expect((await rowsOf(page)).map((row) => row.filter((cell) => cell === 'Bye 1').length)).toEqual([
    1, 1, 1, 1, 1,
  ]);
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('header, footer, button').filter({ visible: true }).count()).toBe(0);
});

test('a bracket follows its cup live, and can be embedded', async () => {
  const admin = operator();
  const terms = { game: 'classic', format: 'knockout', play: 'recorded', thirdPlace: true } as const;
  const { id, name } = await admin.createTournament({ name: uniqueName('<b>Cup</b>'), ...terms });
  const members = [];
  while (members.length < 6) {
    members.push(await newMember());
    await admin.enterTournament({ id, player: members.at(-1).id });
  }
  await admin.pairRound({ id, round: 1 });
  const page = await visit('/tournaments', {
    prepare: (opened) => opened.clock.install(),
    viewport: { width: 970, height: 700 },
  });
  await follow(page, name);
  await seeHeading(page, 'Semi-finals');
  const winners = () => page.locator('.tie [data-won=true] bdi').allTextContents();
  expect(await winners()).toEqual([members[0].nickname, members[1].nickname]);

  for (const board of [2, 4]) await admin.enterBoardResult({ id, round: 1, board, result: 2 });
  await admin.pairRound({ id, round: 2 });
  await page.clock.runFor(5_000);
  await page.locator('.bracket section').nth(1).getByText(members[5].nickname).waitFor();
  await expectAccessible(page);

  await press(page, 'Put on your website');
  const [, address] = /src="(.*?)"/.exec(await page.getByRole('dialog').getByRole('textbox').inputValue());
  const frame = await visit(address, { locale: 'pt-BR', viewport: { width: 320, height: 600 } });
  await seeHeading(frame, 'Semifinais');
  await press(frame, 'Jogos');
  await see(frame, 'A jogar');
  await expectAccessible(frame);
});

test('an entrant of an online tournament is taken to their match when the round starts', async () => {
  const admin = operator();
  const [me, rival] = [await newPlayer('Me'), await newPlayer('Rival')];
  const { id } = await admin.createTournament({
    name: 'Blitz',
    game: 'classic',
    format: 'round-robin',
    play: 'online',
  });
  await rival.api.enterTournament({ id, player: rival.id });
  const page = await visit(`/tournaments/${id}`, { as: me, ...PHONE });
  await press(page, 'Enter');
  await see(page, 'You are entered.');
  await admin.pairRound({ id, round: 1 });

  await see(page, `Round 1: you play ${rival.nickname}.`);
  await follow(page, 'Tournament, round 1');
  await see(page, 'Playing');
  await admin.cancelTournament({ id });
  await see(page, 'It was cancelled.');
});
