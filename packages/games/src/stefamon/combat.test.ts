import { createRandom } from '@duelog/game-kit';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BUILT_IN_CATALOGUE } from './built-in-catalogue.js';
import { fight } from './combat.js';
import { ATTRIBUTES, MAX_ATTRIBUTE } from './creature.js';
import { describeCombat } from './sentences.js';

const battle = (teams, seed) =>
  fight(
    teams.map((team) => ({ loadout: { team }, bot: false })),
    createRandom(seed.toString(16)),
  );
const attacksIn = (log) => log.filter(({ type }) => type === 'attack');

const attribute = (min) =>
  fc.oneof(
    fc.integer({ min, max: 99 }),
    fc.integer({ min, max: MAX_ATTRIBUTE }),
    fc.constantFrom(min, MAX_ATTRIBUTE),
  );
const anyCreature = fc.record(
  Object.fromEntries(ATTRIBUTES.map((name) => [name, attribute(name === 'life' ? 1 : 0)])),
);
const anyTeam = fc.array(anyCreature, { minLength: 1, maxLength: 6 });

function forAnyBattle(check) {
  const property = fc.property(fc.tuple(anyTeam, anyTeam), fc.nat(), (teams, seed) => {
    check(battle(teams, seed), teams);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
}

test('any teams from any catalogue give a winner within 1,000 attacks', () => {
  forAnyBattle(({ result, log }) => {
    expect(log.at(-1)).toMatchObject({ type: 'victory', side: result });
    expect(attacksIn(log).length).toBeLessThanOrEqual(1_000);
  });
});

test('even teams that are all life and defense end within 1,000 attacks', () => {
  const wall = {
    life: MAX_ATTRIBUTE,
    attack: 0,
    defense: MAX_ATTRIBUTE,
    intelligence: MAX_ATTRIBUTE,
    power: 0,
    speed: 0,
  };
  const attacks = attacksIn(battle(Array(2).fill(Array(6).fill(wall)), 1).log).length;
  expect(attacks).toBeGreaterThan(900);
  expect(attacks).toBeLessThanOrEqual(1_000);
});

test('the log accounts for every point of life and every creature that faints', () => {
  forAnyBattle(({ result, log }, teams) => {
    const lives = teams.map((team) => team.map(({ life }) => life));
    const wrongEntries = log.filter(({ type, side, slot, target, damage, lifeLeft }) => {
      const [own, rival] = side === 1 ? lives : lives.toReversed();
      if (type !== 'attack') return (own[slot] === 0) !== (type === 'faint');
      rival[target] = Math.max(0, rival[target] - damage);
      return own[slot] === 0 || !Number.isInteger(damage) || damage < 1 || lifeLeft !== rival[target];
    });
    expect(wrongEntries).toEqual([]);
    expect(Math.max(...lives[2 - result])).toBe(0);
    expect(log.filter(({ type }) => type === 'faint')).toHaveLength(
      lives.flat().filter((life) => !life).length,
    );
  });
});

test('a battle reads as a story, in English and in Portuguese', () => {
  const teams = [[BUILT_IN_CATALOGUE[4]], [BUILT_IN_CATALOGUE[2]]];
  const scene = { names: ['Ana', 'Bot'], loadouts: teams.map((team) => ({ team })) };
  const tell = (language) =>
    battle(teams, 3).log.map((entry) => describeCombat(entry, { ...scene, language }));
  expect(tell('en')).toMatchInlineSnapshot(`
   [
     "Ana sends in Voltadpole.",
     "Bot sends in Zephyrix.",
     "Bot's Zephyrix sees a blow coming and blocks 41 damage.",
     "Ana's Voltadpole slams into Zephyrix for 21! Zephyrix has 32 life left.",
     "Ana's Voltadpole sees a blow coming and blocks 20 damage.",
     "Bot's Zephyrix hits Voltadpole for 11. Voltadpole has 51 life left.",
     "Ana's Voltadpole hits Zephyrix for 43.",
     "Bot's Zephyrix faints.",
     "Ana wins, with Voltadpole still standing!",
   ]
  `);
  expect(tell('pt-BR')).toMatchInlineSnapshot(`
   [
     "Ana envia Voltadpole para a luta.",
     "Bot envia Zephyrix para a luta.",
     "Zephyrix de Bot prevê o golpe e bloqueia 41 de dano.",
     "Voltadpole de Ana acerta Zephyrix em cheio e causa 21 de dano! Zephyrix fica com 32 de vida.",
     "Voltadpole de Ana prevê o golpe e bloqueia 20 de dano.",
     "Zephyrix de Bot acerta Voltadpole e causa 11 de dano. Voltadpole fica com 51 de vida.",
     "Voltadpole de Ana acerta Zephyrix e causa 43 de dano.",
     "Zephyrix de Bot desmaia.",
     "Ana vence, com Voltadpole ainda de pé!",
   ]
  `);
});
