import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createClient } from '@duelog/client';
import { expect, test } from '@jest/globals';
import { sharedDuelog } from '../support/index.js';
import {
  expectAccessible,
  field,
  follow,
  newPlayer,
  PASSWORD,
  press,
  seeHeading,
  takeConsoleErrors,
  visit,
} from './browser.js';

const MAX_FIRST_PAGE_BYTES = 200_000;
const PHONE = { width: 360, height: 740 };

test('the first page loads under 200 KB of gzipped JavaScript, and nothing from another origin', async () => {
  const page = await visit('/');
  await seeHeading(page, 'Live Chess');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect([...new Set(loaded.map((url) => new URL(url).origin))]).toEqual([sharedDuelog().url]);

  let bytes = 0;
  for (const url of loaded.filter((url) => url.endsWith('.js')))
    bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(MAX_FIRST_PAGE_BYTES);
});

test('an unknown address gets the Not Found page, and one under /api a problem', async () => {
  const page = await visit('/no/such/place');
  await seeHeading(page, 'Page not found');
  await expectAccessible(page);
  await follow(page, 'Back to the start');
  await seeHeading(page, 'Pick a side.');
  expect(await (await page.request.get('/api/no/such/place')).json()).toMatchObject({ status: 404 });
});

test('a phone set to Portuguese gets its errors beside their fields, and its battles, in Portuguese', async () => {
  const { nickname } = await newPlayer('Bia', ['1']);
  const page = await visit('/register?next=/games/stefamon', {
    locale: 'pt-BR',
    viewport: PHONE,
    colorScheme: 'dark',
  });
  const faultOf = async (name) => {
    const field = page.locator(`[name=${name}][aria-invalid=true]:focus`);
    return page.locator(`[id="${await field.getAttribute('aria-describedby')}"]`).textContent();
  };
  await field(page, 'Apelido').fill(nickname);
  await field(page, 'Senha').fill('abc');
  await press(page, 'Criar conta');
  expect(await faultOf('password')).toBe('A senha deve ter de 4 a 10 caracteres.');
  await field(page, 'Senha').fill(PASSWORD);
  await press(page, 'Criar conta');
  expect(await faultOf('nickname')).toBe('Esse apelido já está em uso. Tente outro.');
  expect(takeConsoleErrors()).toEqual([
    expect.stringContaining('status of 400'),
    expect.stringContaining('status of 409'),
  ]);
  await expectAccessible(page);

  await page.getByRole('main').getByRole('link', { name: 'Entrar' }).click();
  await field(page, 'Apelido').fill(nickname);
  await field(page, 'Senha').fill(PASSWORD);
  await press(page, 'Entrar');
  await press(page, 'Enfrentar o bot');
  await press(page, 'Avançar um passo');
  expect(await page.locator('.caption').textContent()).toBe(`${nickname} envia Cindermaw para a luta.`);
  await expectAccessible(page);
});

test('a player changes settings, downloads their data and deletes the account', async () => {
  const player = await newPlayer('Eva');
  const page = await visit('/settings', { as: player });
  await page.getByRole('row', { name: 'Starting coins' }).getByText('+350.00').waitFor();
  await expectAccessible(page);
  await page.getByRole('checkbox').click();
  await field(page, 'Current password').fill(PASSWORD);
  await field(page, 'New password').fill('another');
  await press(page, 'Change password');
  await page.getByText('Your password is changed').waitFor();

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download my data')]);
  const { account } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(account).toMatchObject({ id: player.id, directMatches: false });

  await press(page, 'Delete my account');
  await field(page.getByRole('dialog'), 'Password').fill('another');
  await page.keyboard.press('Enter');
  await seeHeading(page, 'Welcome back');
  await expect(player.api.getPlayer({ player: player.id })).rejects.toMatchObject({ code: 'not_found' });
});

test("an operator's void, after its dry run, changes the board", async () => {
  const { url, adminKey } = sharedDuelog();
  const [cheat, victim] = await Promise.all([newPlayer('Cheat'), newPlayer('Victim')]);
  const admin = createClient({ url, key: adminKey });
  for (const result of [1, 1])
    await admin.recordResult({ game: 'classic', players: [cheat.id, victim.id], result });
  const board = await visit('/leaderboards?around=me', { as: victim });
  const victimsScore = (name) =>
    board.getByRole('row', { name: victim.nickname }).getByRole('cell', { name, exact: true });
  await victimsScore('998').waitFor();

  const page = await visit('/operator');
  await field(page, 'Admin key').fill(adminKey);
  await press(page, 'Unlock');
  await seeHeading(page, 'matchmaking');
  await expectAccessible(page);
  await follow(page, 'Players');
  await field(page, 'Find a player').fill(cheat.nickname);
  await press(page, 'Open');
  await field(page, 'Reason').fill('Win trading');
  await press(page, 'Dry run');
  await page.getByText('This would void 2 matches.').waitFor();
  expect(await admin.getPlayer({ player: victim.id })).toMatchObject({ score: 998 });
  await expectAccessible(page);
  await press(page, 'Void now');
  await page.getByText('Rebuilt: ranking').waitFor();
  await victimsScore('1000').waitFor();

  await press(page, 'Ban');
  await field(page.getByRole('dialog'), 'Reason').fill('Win trading');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Lift the ban' }).waitFor();
});
