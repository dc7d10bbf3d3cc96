import {
  defineGame,
  type Fighters,
  type Game,
  type Random,
  type Result,
  type Reward,
} from '@duelog/game-kit';
import { type CombatEntry, fight } from './combat.js';
import { type Creature, type Lineup, MAX_TEAM_SIZE, withPrice } from './creature.js';
import { describeCombat } from './sentences.js';
import { type Team, teamRules } from './team.js';

const PRIZE_CENTS = { againstPlayer: 2_500, againstBot: 1_000 };

/** Teams of creatures, bought from `catalogue`. Battles never read it: a lineup holds all they need. */
export function createStefamon(catalogue: readonly Creature[]): Game<Team, Lineup, CombatEntry> {
  return defineGame({
    id: 'stefamon',
    name: 'StefaMon',
    catalogue: catalogue.map(withPrice),
    profile: teamRules(catalogue),
    bot: botLineup(catalogue),
    resolve: fight,
    rewards: prizeFor,
    describe: describeCombat,
  });
}

export function botLineup(catalogue: readonly Creature[]) {
  return (random: Random): Lineup => ({ team: random.sample(catalogue, MAX_TEAM_SIZE) });
}

export function prizeFor(fighters: Fighters<Lineup>, result: Result): Reward[] {
  if (result === 0) return [];
  const againstBot = fighters.some(({ bot }) => bot);
  return [{ side: result, cents: againstBot ? PRIZE_CENTS.againstBot : PRIZE_CENTS.againstPlayer }];
}
