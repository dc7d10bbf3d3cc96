import { createRandom } from '@duelog/game-kit';
import { describe, expect, test } from '@jest/globals';
import { BUILT_IN_CATALOGUE } from './built-in-catalogue.js';
import { fight } from './combat.js';
import { ATTRIBUTES, MAX_TEAM_SIZE, priceCents } from './creature.js';

const BATTLES = 20_000;
const STARTING_CENTS = 35_000;

const randomTeam = (random) => random.sample(BUILT_IN_CATALOGUE, MAX_TEAM_SIZE);
const costOf = (team) => team.reduce((cents, creature) => cents + priceCents(creature), 0);
const sideOneWins = ({ result }) => result === 1;

function percentOfBattles(drawTeams, counts = sideOneWins, battles = BATTLES) {
  const random = createRandom('ba1a9ce');
  let counted = 0;
  for (let battle = 0; battle < battles; battle++) {
    const fighters = drawTeams(random).map((team) => ({ loadout: { team }, bot: false }));
    if (counts(fight(fighters, random))) counted++;
  }
  return (100 * counted) / battles;
}

function expectBetween(percent, least, most) {
  expect(percent).toBeGreaterThanOrEqual(least);
  expect(percent).toBeLessThanOrEqual(most);
}

describe('on the built-in catalogue', () => {
  test('identical teams win half of their battles from either side', () => {
    const mirrored = (random) => Array(2).fill(randomTeam(random));
    expectBetween(percentOfBattles(mirrored), 48, 52);
  });

  test.each(ATTRIBUTES)('20 more %s for every member wins at least 54 in 100', (attribute) => {
    const boostedAgainstPlain = (random) => {
      const team = randomTeam(random);
      return [team.map((creature) => ({ ...creature, [attribute]: creature[attribute] + 20 })), team];
    };
    expectBetween(percentOfBattles(boostedAgainstPlain), 54, 100);
  });

  test('a team that costs 15-25% more wins 65-90%', () => {
    const dearAgainstCheap = (random) => {
      for (;;) {
        const [cheap, dear] = [randomTeam(random), randomTeam(random)].sort((a, b) => costOf(a) - costOf(b));
        const ratio = costOf(dear) / costOf(cheap);
        if (ratio >= 1.15 && ratio <= 1.25) return [dear, cheap];
      }
    };
    expectBetween(percentOfBattles(dearAgainstCheap), 65, 90);
  });

  test('at least 90% of battles take 20-100 attacks', () => {
    const isOfReadableLength = ({ log }) => {
      const attacks = log.filter(({ type }) => type === 'attack').length;
      return attacks >= 20 && attacks <= 100;
    };
    const twoTeams = (random) => [randomTeam(random), randomTeam(random)];
    expectBetween(percentOfBattles(twoTeams, isOfReadableLength), 90, 100);
  });

  test('a random team bought with the starting coins beats the bot 35-50% of the time', () => {
    const boughtAgainstBot = (random) => {
      const team = [];
      for (const creature of random.sample(BUILT_IN_CATALOGUE, 30)) {
        if (team.length < MAX_TEAM_SIZE && costOf([...team, creature]) <= STARTING_CENTS) team.push(creature);
      }
      return [team, randomTeam(random)];
    };
    expectBetween(percentOfBattles(boughtAgainstBot), 35, 50);
  });

  test('the best StefaMon alone beats the bot at most 60% of the time', () => {
    const alone = (creature, battles) =>
      percentOfBattles((random) => [[creature], randomTeam(random)], sideOneWins, battles);
    const trials = BUILT_IN_CATALOGUE.map((creature) => ({ creature, percent: alone(creature, 200) }));
    const [best] = trials.sort((a, b) => b.percent - a.percent);
    expectBetween(alone(best.creature, BATTLES), 0, 60);
  });
});
