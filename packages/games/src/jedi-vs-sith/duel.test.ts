import { createRandom } from '@duelog/game-kit';
import { describe, expect, test } from '@jest/globals';
import { duelistOf, newCharacter } from './character.js';
import { duel } from './duel.js';
import { describeDuel } from './sentences.js';

function duelist(side, attributes, equipment) {
  const novice = duelistOf(newCharacter({ side }, 0));
  return {
    ...novice,
    attributes: { ...novice.attributes, ...attributes },
    equipment: { ...novice.equipment, ...equipment },
  };
}

const fight = (one, two, seed = '1') => duel([{ loadout: one }, { loadout: two }], createRandom(seed));
const strikesOf = (log, side) => log.filter((entry) => entry.type === 'strike' && entry.side === side);
const SEEDS = [...'123456789a'];

describe('the worked duels, whoever strikes first', () => {
  test.each([
    ['a new Jedi loses to a new Sith', duelist('jedi'), [100, 75, 25], [100, 50, 50], 2, 2],
    [
      'a Jedi with forceAffinity 7 wins',
      duelist('jedi', { forceAffinity: 7 }),
      [140, 75, 65],
      [100, 70, 30],
      1,
      3,
    ],
    [
      'a common lightsaber is not enough',
      duelist('jedi', {}, { lightsaber: 'common' }),
      [105, 75, 30],
      [100, 52.5, 47],
      2,
      3,
    ],
  ])('%s', (_, jedi, jediBlow, sithBlow, winner, winnerStrikes) => {
    for (const seed of SEEDS) {
      const { result, log } = fight(jedi, duelist('sith'), seed);
      const blows = [1, 2].map((side) => strikesOf(log, side)[0]);
      expect(blows.map(({ attack, defense, damage }) => [attack, defense, damage])).toEqual([
        jediBlow,
        sithBlow,
      ]);
      expect(result).toBe(winner);
      expect(strikesOf(log, winner)).toHaveLength(winnerStrikes);
    }
  });

  test('a Sith with an ultra-rare force-crystal fells a new Jedi at once', () => {
    const crystal = { 'force-crystal': 'ultra-rare' };
    expect(fight(duelist('sith', {}, crystal), duelist('jedi')).log).toEqual([
      { type: 'strike', side: 1, attack: 150, defense: 50, damage: 100, hpLeft: 0 },
      { type: 'victory', side: 1 },
    ]);
    const { log } = fight(duelist('sith', {}, crystal), duelist('jedi', { hp: 101 }));
    expect(log[1]).toMatchObject({ side: 2, attack: 100, defense: 131.25, damage: 1 });
  });
});

test('higher foresight strikes first, and the seed breaks a tie', () => {
  const openers = (two) => new Set(SEEDS.map((seed) => fight(duelist('jedi'), two, seed).log[0].side));
  expect(openers(duelist('jedi', { foresight: 6 }))).toEqual(new Set([2]));
  expect(openers(duelist('jedi'))).toEqual(new Set([1, 2]));
});

test('boosted hp is rounded down', () => {
  const healed = duelist('jedi', { hp: 105 }, { 'healing-crystal': 'common' });
  expect(strikesOf(fight(duelist('sith'), healed).log, 1)[0].hpLeft).toBe(115 - 50);
});

describe('after 100 strikes', () => {
  test('the larger share of hp wins, though it be fewer points', () => {
    const { result, log } = fight(
      duelist('jedi', { hp: 1_000, foresight: 15 }),
      duelist('jedi', { hp: 10_000 }),
    );
    expect([strikesOf(log, 2).at(-1).hpLeft, strikesOf(log, 1).at(-1).hpLeft]).toEqual([950, 7_500]);
    expect(result).toBe(1);
    expect(log.slice(100)).toEqual([{ type: 'victory', side: 1, onPoints: true }]);
  });

  test('the first striker wins a tie', () => {
    const wary = duelist('jedi', { foresight: 50 });
    for (const { result, log } of SEEDS.map((seed) => fight(wary, wary, seed)))
      expect(result).toBe(log[0].side);
  });
});

test('a duel reads as a story, in English and in Portuguese', () => {
  const loadouts = [duelist('jedi'), duelist('sith')];
  const tell = (language) =>
    fight(...loadouts).log.map((entry) => describeDuel(entry, { names: ['Ana', 'Rui'], loadouts, language }));
  expect(tell('en')).toMatchInlineSnapshot(`
   [
     "Rui strikes for 50. Ana has 50 hp left.",
     "Ana strikes for 25. Rui has 125 hp left.",
     "Rui strikes for 50, and Ana falls.",
     "Rui wins the duel for the Sith!",
   ]
  `);
  expect(tell('pt-BR')).toMatchInlineSnapshot(`
   [
     "Rui golpeia e causa 50 de dano. Ana fica com 50 de vida.",
     "Ana golpeia e causa 25 de dano. Rui fica com 125 de vida.",
     "Rui golpeia, causa 50 de dano, e Ana cai.",
     "Rui vence o duelo pelos Sith!",
   ]
  `);
});
