import { expect, test } from '@jest/globals';
import {
  expectAccessible,
  field,
  follow,
  newPlayer,
  PASSWORD,
  press,
  seeHeading,
  uniqueName,
  visit,
} from './browser.js';

const matchIdOf = (page) => page.url().split('/').at(-1);

test('a newcomer registers, buys a team, fights, watches the replay and is on the board', async () => {
  const rival = await newPlayer('Rival', ['6']);
  const nickname = uniqueName('Ana');
  const page = await visit('/');
  await expectAccessible(page);
  await follow(page, 'Create account');
  await field(page, 'Nickname').fill(nickname);
  await field(page, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await follow(page, 'Build my team');

  await press(page, 'Buy Cindermaw');
  await field(page, 'Search').fill('elderbao');
  await page.getByRole('heading', { name: 'Mossbastion' }).waitFor({ state: 'detached' });
  await press(page, 'Buy Elderbaobab');
  await press(page, 'Move Elderbaobab earlier');
  await page.locator('.team li:first-child', { hasText: 'Elderbaobab' }).waitFor();
  await press(page, 'Sell Cindermaw');
  await page.getByRole('banner').getByText('254.33').waitFor();
  await expectAccessible(page);

  await field(page, 'Or name an opponent').fill(rival.nickname);
  await press(page, 'Fight');
  await press(page, 'Step forward');
  const { log } = await rival.api.getMatch({ id: matchIdOf(page) });
  expect(await page.locator('.caption').textContent()).toBe(log[0].text);
  await expectAccessible(page);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await press(page, '4×');
  await press(page, 'Play');
  await seeHeading(page, 'Victory!');
  expect(await page.getByRole('meter', { name: 'Life of Dewdrip' }).getAttribute('aria-valuenow')).toBe('0');
  expect(await page.locator('.prizes').textContent()).toContain('25.00');
  expect(await page.locator('.log li').allTextContents()).toEqual(log.map(({ text }) => text));
  await press(page, 'Verify');
  await page.getByText('Verified:').waitFor();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await follow(page, 'Rankings');
  await page
    .getByRole('navigation', { name: 'Boards' })
    .getByRole('link', { name: 'StefaMon', exact: true })
    .click();
  await press(page, 'Around me');
  const ownRow = page.getByRole('row', { name: nickname });
  await ownRow.getByRole('cell', { name: '1001', exact: true }).waitFor();
  await expectAccessible(page);
  await ownRow.getByRole('link').click();
  await page.getByRole('img', { name: 'Score: from 1000 to 1001' }).waitFor();
  await expectAccessible(page);
});

test('a Jedi is created, trains, and beats a Sith for a level', async () => {
  const [jedi, sith] = await Promise.all([newPlayer('Luz'), newPlayer('Breu')]);
  await sith.api.createCharacter({
    name: 'Breu',
    email: 'breu@example.com',
    side: 'sith',
    saberColor: 'red',
  });
  const page = await visit('/games/jedi-vs-sith', { as: jedi, colorScheme: 'dark' });
  const name = '<img src=x onerror=alert(1)>';
  await field(page, 'Name').fill(name);
  await field(page, 'E-mail').fill('luz@example.com');
  await field(page, 'Green').check();
  await expectAccessible(page);
  await press(page, 'Ignite the saber');
  await seeHeading(page, name);

  await page.getByText('+20 attack · +10 defense').waitFor();
  await press(page, /Force affinity 1 point/);
  await press(page, /Force affinity 2 points/);
  await page.locator('.character').getByText('140', { exact: true }).waitFor();
  await expectAccessible(page);

  await field(page, 'Or name an opponent').fill(sith.nickname);
  await press(page, 'Fight');
  await press(page, 'Skip to the end');
  await seeHeading(page, 'Victory!');
  expect(await page.locator('.prizes').textContent()).toContain('Level 2');
  await expectAccessible(page);
  await follow(page, 'Back to Jedi vs Sith');
  await page.locator('.character').getByText('Level 2').waitFor();
});

test('two browsers challenge and finish a classic match, with no reload', async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana'), newPlayer('Rui')]);
  const [hers, his] = await Promise.all([visit('/games/classic', { as: ana }), visit('/', { as: rui })]);
  let loads = 0;
  for (const page of [hers, his]) page.on('load', () => loads++);

  await field(hers, 'Or name an opponent').fill(rui.nickname);
  await press(hers, 'Challenge');
  await his.getByText(`${ana.nickname} challenges you to Classic`).waitFor();
  await expectAccessible(hers);
  await press(his, 'Accept');
  await press(hers, 'I won');
  await his.getByText(`${ana.nickname} reports: ${ana.nickname} wins.`).waitFor();
  await expectAccessible(his);
  await press(his, 'I lost');
  await his.getByRole('dialog').getByRole('button', { name: 'I lost' }).click();

  await Promise.all([seeHeading(hers, 'Victory!'), seeHeading(his, 'Defeat')]);
  expect(await ana.api.getMatch({ id: matchIdOf(hers) })).toMatchObject({ status: 'ended', result: 1 });
  expect(loads).toBe(0);
});

test('a plug-in game is played through its own actions, its bot and the queue', async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana'), newPlayer('Rui')]);
  const page = await visit('/games/snail-race', { as: ana });
  await field(page, 'Shell').selectOption('spotted');
  await press(page, 'Adopt');
  await page.locator('.facts').getByText('spotted').waitFor();
  await press(page, 'Fight the bot');
  await press(page, 'Step forward');
  expect(await page.locator('.caption').textContent()).toContain(`${ana.nickname}'s spotted snail`);

  await page.goto('/games/chess-that-nobody-installed');
  await seeHeading(page, 'Page not found');
  await page.goto('/games/snail-race');
  await press(page, 'Join the queue');
  await page.getByText('Looking for an opponent in Snail Race').waitFor();
  await rui.api.act({ game: 'snail-race', action: 'adopt', input: { shell: 'amber' } });
  await rui.api.openTicket({ game: 'snail-race' });
  await page.getByRole('region', { name: 'Replay' }).getByRole('link', { name: ana.nickname }).waitFor();
});
