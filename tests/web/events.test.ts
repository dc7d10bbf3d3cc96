import { expect, test } from '@jest/globals';
import { sharedDuelog } from '../support/index.js';
import { expectAccessible, field, follow, newPlayer, press, takeConsoleErrors, visit } from './browser.js';

async function openConsole(path, { key, unlock, ...options }) {
  const page = await visit(path, options);
  await field(page, key).fill(sharedDuelog().adminKey);
  await press(page, unlock);
  return page;
}

test("the console follows a player's events, holds still when paused, and draws one request's way", async () => {
  const { nickname, api } = await newPlayer('Watched', ['1']);
  const rival = await newPlayer('Rival', ['1']);
  const fight = () => api.startMatch({ game: 'stefamon', opponent: rival.id });
  const page = await openConsole('/operator/events', { key: 'Admin key', unlock: 'Unlock' });
  await field(page, 'Player').fill(nickname);
  await field(page, 'Event type').fill('MatchEnded');
  await page.keyboard.press('Enter');
  await page.getByText('No such event').waitFor();

  const rows = page.locator('.event');
  const first = await fight();
  await rows.locator('summary').press('Enter');
  await rows.getByText(first.id).waitFor();
  await expectAccessible(page);

  await press(page, 'Pause');
  const { id } = await fight();
  // The second look begins only after the page has taken in the first.
  for (let looks = 0; looks < 2; looks++) await page.waitForRequest(/admin\/events/);
  expect(await rows.count()).toBe(1);
  await press(page, 'Resume');
  await rows.nth(1).waitFor();
  await rows.first().locator('summary').click();
  await rows.first().getByText(id).waitFor();

  await follow(page, 'Trace the request of MatchEnded');
  const step = (type) => `li:has(> .step strong:text-is("${type}"))`;
  await page
    .locator(`.way ${step('MatchStarted')} > ol > ${step('MatchEnded')} > ol > li`)
    .first()
    .waitFor();
  await page.locator('.way:focus').waitFor();
  expect(await field(page, 'Event type').inputValue()).toBe('');
  await expectAccessible(page);
});

test("a request's way fits a small phone, in Portuguese and in the dark", async () => {
  const { api } = await newPlayer('Pequeno', ['1']);
  const { headers } = await api.request('startMatch', { game: 'stefamon', bot: true });
  const page = await openConsole(`/operator/events?requestId=${headers.get('x-request-id')}`, {
    ...{ key: 'Chave de administração', unlock: 'Desbloquear' },
    ...{ locale: 'pt-BR', colorScheme: 'dark', viewport: { width: 320, height: 640 } },
  });
  await page.getByRole('group', { name: 'O caminho da requisição' }).getByText('MatchEnded').waitFor();
  await page.locator('summary', { hasText: 'MatchEnded' }).click();
  await field(page, 'Tipo de evento').fill('Partida');
  await press(page, 'Filtrar');
  await page.getByRole('alert').getByText('Nenhum evento tem esse tipo').waitFor();
  expect(takeConsoleErrors()).toEqual([expect.stringContaining('400')]);
  await expectAccessible(page);
});
