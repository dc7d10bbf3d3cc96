import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  expectAccessible,
  field,
  newMember,
  operator,
  press,
  see,
  turnTo,
  uniqueName,
  unlocked,
  visit,
} from './browser.js';

const PHONE = { width: 390, height: 844 };
/** A folder for a picture of each step. */
const { SCREENSHOTS } = process.env;

async function look(page: Page, name: string) {
  await expectAccessible(page);
  if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `mending-${name}.png`), fullPage: true });
}

test('on a phone and by keyboard, a merge shows whose rating moves before it is made, and is undone', async () => {
  const admin = operator();
  const [jon, john, rival] = await Promise.all(['Jon', 'John', 'Rival'].map((name) => newMember(name)));
  for (const { id } of [jon, john])
    await admin.recordResult({ game: 'classic', players: [id, rival.id], result: 1 });
  const ratingOf = async ({ id }) => (await admin.getStandings({ player: id, by: 'rating' })).items[0].rating;
  const before = await ratingOf(john);

  const page = await visit('/operator/corrections', { prepare: unlocked, viewport: PHONE });
  await field(page, 'The name that goes').focus();
  const reason = uniqueName('One person');
  for (const typed of [jon.nickname, john.nickname, reason]) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  await see(page, '1 match would change hands.');
  const move = await page.getByRole('row', { name: john.nickname }).textContent();
  expect(await ratingOf(john)).toBe(before);
  await look(page, 'merge');
  await page.getByRole('button', { name: 'Merge now' }).press('Enter');
  await see(page, 'Rebuilt: ranking');
  expect(move).toContain(`${before} → ${await ratingOf(john)}`);
  expect(await admin.getPlayer({ player: jon.nickname })).toMatchObject({ id: john.id, score: 1002 });

  await page.locator('summary', { hasText: reason }).press('Enter');
  await press(page, 'Preview undoing it');
  await see(page, 'This would give 1 match back.');
  await look(page, 'undo');
  await press(page, 'Undo now');
  await page.getByText(reason).waitFor({ state: 'detached' });
  expect(await ratingOf(john)).toBe(before);
});

test("an edit moves a result to the right player, and a voided match's page names its winner", async () => {
  const admin = operator();
  const [ann, wrong, right] = await Promise.all(['Ann', 'Wrong', 'Right'].map((name) => newMember(name)));
  const { id, endedAt } = await admin.recordResult({
    game: 'classic',
    players: [ann.id, wrong.id],
    result: 2,
  });

  const page = await visit(`/operator/matches?match=${id}`, { prepare: unlocked });
  await press(page, 'Wrong player or date');
  await field(page, 'Player 2').fill(right.nickname);
  await field(page, 'Reason').fill('A namesake');
  await press(page, 'Dry run');
  await page.getByRole('row', { name: wrong.nickname }).getByText('leaves').waitFor();
  await look(page, 'edit');
  await press(page, 'Save the edit');
  await see(page, 'Done.');
  expect(await admin.getMatch({ id })).toMatchObject({ winner: { id: right.id }, endedAt });

  await admin.voidMatches({ matchId: id, reason: 'Entered twice' });
  await turnTo(page, `/matches/${id}`);
  await see(page, `Original result: ${right.nickname} wins`);
  await look(page, 'voided');
});

test("a game's board opens on its established players, once it has any", async () => {
  const admin = operator();
  const [veteran, sparrer, newcomer] = await Promise.all(
    ['Veteran', 'Sparrer', 'Newcomer'].map((name) => newMember(name)),
  );
  // A season that no other test plays in gives a board of its own.
  const season = `firm-${veteran.id}`;
  const from = new Date(Date.now() - 3 * 86_400_000);
  await admin.defineSeason({ id: season, from: from.toISOString(), to: new Date(+from + 1).toISOString() });
  const record = (winner, loser, results) =>
    admin.recordResults({
      results: results.map((result) => ({
        ...{ game: 'classic', players: [winner.id, loser.id], result },
        ...{ playedAt: from.toISOString(), externalId: uniqueName('firm') },
      })),
    });
  const path = `/leaderboards/classic?season=${season}`;

  await record(newcomer, sparrer, [1]);
  const page = await visit(path);
  await page.getByRole('row', { name: newcomer.nickname }).waitFor();

  await record(
    veteran,
    sparrer,
    Array.from({ length: 30 }, (_, index) => 1 + (index % 2)),
  );
  await page.reload();
  await page.getByRole('button', { name: 'Established', pressed: true }).waitFor();
  await page.getByRole('row', { name: veteran.nickname }).waitFor();
  expect(await page.getByText(newcomer.nickname).count()).toBe(0);
  await look(page, 'established');
  await press(page, 'Rating');
  await page.getByRole('row', { name: newcomer.nickname }).waitFor();
  await admin.removeSeason({ id: season });
});
