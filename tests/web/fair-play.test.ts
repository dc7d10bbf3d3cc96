import { expect, test } from '@jest/globals';
import {
  dispute,
  expectAccessible,
  newPlayer,
  press,
  see,
  seeHeading,
  takeConsoleErrors,
  turnTo,
  unlocked,
  visit,
} from './browser.js';

test('a dispute shows in the console, until a player takes the draw that the other claimed', async () => {
  const [ana, rui] = await Promise.all([newPlayer('Ana'), newPlayer('Rui')]);
  const id = await dispute(rui, ana, 0);
  const page = await visit('/operator/disputes', { as: ana, prepare: unlocked });
  const row = page.locator(`a[href="/operator/matches?match=${id}"]`);
  expect(await row.textContent()).toMatch(
    new RegExp(
      `${rui.nickname} claims a draw · 1 dispute${ana.nickname} claims the win · 1 dispute.*Unsettled`,
    ),
  );
  await expectAccessible(page);

  await turnTo(page, `/matches/${id}`);
  await press(page, 'Accept the draw');
  await page.getByRole('dialog').getByRole('button', { name: 'Accept the draw' }).click();
  await see(page, `${ana.nickname} settled the dispute`);
  await seeHeading(page, 'Draw');

  await turnTo(page, '/operator/disputes?status=settled');
  await row.getByText('Conceded').waitFor();
});

test('one who was declined is told why they cannot ask again', async () => {
  const [ana, cy] = await Promise.all([newPlayer('Ana'), newPlayer('Cy')]);
  await ana.api.abortMatch({ id: (await cy.api.startMatch({ game: 'classic', opponent: ana.id })).id });
  const page = await visit(`/games/classic?opponent=${ana.id}`, { as: cy, locale: 'pt-BR' });
  await press(page, 'Desafiar');
  await see(page, 'Esse jogador acabou de recusar jogar com você.');
  expect(takeConsoleErrors()).toEqual([expect.stringContaining('409')]);
});
