import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { defineAction, defineGame } from '../define-game.js';
import { action } from './profile.jobs.js';

test('an action draws from the seed that it is given', () => {
  const open = defineAction({
    input: z.object({}),
    run: (_profile, _input, _nowMs, random) => ({ profile: { card: random.int(1, 1e9) } }),
  });
  const game = defineGame({ id: 'cards', name: 'Cards', profile: { actions: { open }, loadout: () => 1 } });
  const card = (seed) => action(game, { name: 'open', profile: null, input: {}, nowMs: 0, seed }).fields.card;
  expect(card('a')).toBe(card('a'));
  expect(card('a')).not.toBe(card('b'));
});
