import type { Page } from 'playwright-core';

export const square = (page: Page, name: string) => page.locator(`[data-square=${name}]`);

/** Waits until the piece can be picked up. */
export async function move(page: Page, from: string, to: string, by: 'click' | 'tap' = 'click') {
  await square(page, from).and(page.locator('[aria-pressed]'))[by]();
  await square(page, to)[by]();
}
