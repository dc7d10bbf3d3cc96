import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import snailRace from '../../examples/snail-race/snail-race.js';
import { ROOT } from '../support/index.js';

const { adopt, feed } = snailRace.profile.actions;

test('a snail is adopted once, and fed for 20.00 until it is full', () => {
  const { profile } = adopt.run(null, { shell: 'amber' });
  expect(adopt.run(profile, { shell: 'amber' }).refused).toBe('snail_exists');
  expect(feed.run(null).refused).toBe('not_found');
  expect(feed.run(profile)).toEqual({ profile: { shell: 'amber', pep: 1, ribbons: 0 }, costCents: 2000 });
  expect(feed.run({ ...profile, pep: 5 }).refused).toBe('snail_full');
});

test('the guide quotes the example as it is', () => {
  const read = (path) => readFileSync(join(ROOT, path), 'utf8');
  const [walkThrough] = read('docs/write-a-game.md').split('## Check it');
  const quotes = [...walkThrough.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  expect(quotes).toHaveLength(3);
  for (const quote of quotes) expect(read('examples/snail-race/snail-race.js')).toContain(quote);
});
