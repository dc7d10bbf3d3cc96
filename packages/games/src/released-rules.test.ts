import { createHash } from 'node:crypto';
import { checkGame, createRandom, playBattle, z } from '@duelog/game-kit';
import { describe, expect, test } from '@jest/globals';
import { ATTRIBUTES as DUELIST_ATTRIBUTES } from './jedi-vs-sith/duelist.js';
import { ITEM_KINDS } from './jedi-vs-sith/items.js';
import { jediVsSith } from './jedi-vs-sith/jedi-vs-sith.js';
import { BUILT_IN_CATALOGUE } from './stefamon/built-in-catalogue.js';
import { ATTRIBUTES as CREATURE_ATTRIBUTES } from './stefamon/creature.js';
import { createStefamon } from './stefamon/stefamon.js';

// Stored battles must verify for ever. If a digest fails, restore the old rules under `earlierRules`,
// raise `rulesVersion` and add a digest for it. Never edit one.
const DIGESTS = {
  stefamon: { 1: 'f9c5022961d266b1' },
  'jedi-vs-sith': { 1: '255c75b02319129c' },
};

const fill = (keys, draw) => Object.fromEntries(keys.map((key) => [key, draw(key)]));

const drawLineup = (random) => ({
  team: Array.from({ length: random.int(1, 6) }, () =>
    fill(CREATURE_ATTRIBUTES, () => random.int(1, random.pick([99, 99, 650, 50_000]))),
  ),
});

const drawDuelist = (random) => ({
  level: random.int(1, 20),
  attributes: fill(DUELIST_ATTRIBUTES, (name) => (name === 'hp' ? random.int(100, 3_000) : random.int(5, 9))),
  equipment: fill(ITEM_KINDS, () => random.pick([null, 'common', 'rare', 'ultra-rare'])),
});

describe.each([
  { game: createStefamon(BUILT_IN_CATALOGUE), drawLoadout: drawLineup },
  { game: jediVsSith, drawLoadout: drawDuelist },
])('$game.id', ({ game, drawLoadout }) => {
  const versions = Array.from({ length: game.rulesVersion }, (_, index) => index + 1);

  test.each(versions)('rules %d fight 500 battles exactly as when released', (version) => {
    const digest = createHash('sha256');
    for (let seed = 0; seed < 500; seed++) {
      const random = createRandom(seed.toString(16));
      const fighters = [false, seed % 5 === 0].map((bot) => ({ loadout: drawLoadout(random), bot }));
      digest.update(JSON.stringify(playBattle(game, version, fighters, random)));
    }
    expect(digest.digest('hex').slice(0, 16)).toBe(DIGESTS[game.id][version]);
  });

  test('passes the checks for games', () => {
    const findings = checkGame(game, { rounds: 200, timeLimitMs: 60_000 });
    expect(findings.map(({ passed }) => passed)).toEqual(Array(5).fill(true));
  });

  test('describes its actions as JSON Schema', () => {
    for (const { input } of Object.values(game.profile.actions)) {
      expect(z.toJSONSchema(input)).toMatchObject({ type: 'object' });
    }
  });
});
