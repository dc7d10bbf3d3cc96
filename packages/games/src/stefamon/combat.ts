import type { Fighters, Random, Side } from '@duelog/game-kit';
import type { Creature, Lineup } from './creature.js';

// Under Jest each lookup of a global is slow, and the balance tests fight 200,000 battles.
const { ceil, floor, max } = Math;

/** `slot` is the place, from 0, in `side`'s team of the creature that acts or faints. */
export type CombatEntry = { side: Side; slot: number } & (
  | { type: 'enter' | 'faint' | 'victory' }
  | { type: 'defend'; blocked: number }
  | { type: 'attack'; target: number; damage: number; lifeLeft: number; critical?: true }
);

/** Added to attributes before they are compared, so that the weakest creature can hurt the strongest. */
const BASELINE = 100;
const BASE_DAMAGE = 22;
/** A big creature is a big target: a blow also takes this fraction of its full life. */
const LIFE_PER_EXTRA_DAMAGE = 10;
const LUCK_PERCENT = { min: 60, max: 140 };
/** No creature outlasts this many attacks, so twelve of them never need 1,000. */
const MAX_ATTACKS_TO_FAINT = 80;

/** A side's creature in the ring. */
interface Combatant {
  side: Side;
  slot: number;
  creature: Creature;
  lifeLeft: number;
  /** It has not been attacked yet. */
  fresh: boolean;
  /** Grows with its speed whenever the rival attacks; whoever has more goes next. */
  momentum: number;
}

/** Fights team against team, one creature of each at a time, until a side has none left. */
export function fight(fighters: Fighters<Lineup>, random: Random): { result: Side; log: CombatEntry[] } {
  const log: CombatEntry[] = [];

  function sendIn(side: Side, slot: number): Combatant | undefined {
    const creature = fighters[side === 1 ? 0 : 1].loadout.team[slot];
    if (!creature) return undefined;
    log.push({ type: 'enter', side, slot });
    return { side, slot, creature, lifeLeft: creature.life, fresh: true, momentum: 0 };
  }

  let one = sendIn(1, 0);
  let other = sendIn(2, 0);
  if (!one || !other) throw new Error('Each side needs at least one StefaMon.');
  for (;;) {
    const [winner, loser]: [Combatant, Combatant] = exchangeBlows(one, other, random, log);
    log.push({ type: 'faint', side: loser.side, slot: loser.slot });
    one = winner;
    other = sendIn(loser.side, loser.slot + 1);
    if (!other) {
      log.push({ type: 'victory', side: winner.side, slot: winner.slot });
      return { result: winner.side, log };
    }
  }
}

function exchangeBlows(
  one: Combatant,
  other: Combatant,
  random: Random,
  log: CombatEntry[],
): [winner: Combatant, loser: Combatant] {
  for (const combatant of [one, other]) combatant.momentum = random.int(1, pace(combatant.creature));
  for (;;) {
    const oneLeads = one.momentum === other.momentum ? random.chance(1, 2) : one.momentum > other.momentum;
    const [attacker, target] = oneLeads ? [one, other] : [other, one];
    log.push(...attack(attacker, target, random));
    if (target.lifeLeft === 0) return [attacker, target];
    target.momentum += pace(target.creature);
  }
}

function attack(attacker: Combatant, target: Combatant, random: Random): CombatEntry[] {
  const critical = succeeds(attacker.creature.power, random);
  const defended = target.fresh || succeeds(target.creature.intelligence, random);
  const force = forceOf(attacker.creature, target.creature, random) * (critical ? 2 : 1);
  const leastDamage = ceil(target.creature.life / MAX_ATTACKS_TO_FAINT);
  const damage = max(leastDamage, defended ? ceil(force / 3) : force);
  target.lifeLeft = max(0, target.lifeLeft - damage);
  target.fresh = false;

  const blow: CombatEntry = {
    type: 'attack',
    side: attacker.side,
    slot: attacker.slot,
    target: target.slot,
    damage,
    lifeLeft: target.lifeLeft,
  };
  if (critical) blow.critical = true;
  if (damage >= force) return [blow];
  return [{ type: 'defend', side: target.side, slot: target.slot, blocked: force - damage }, blow];
}

function forceOf(attacker: Creature, target: Creature, random: Random): number {
  const base = BASE_DAMAGE + floor(target.life / LIFE_PER_EXTRA_DAMAGE);
  const luckPercent = random.int(LUCK_PERCENT.min, LUCK_PERCENT.max);
  return floor((base * (attacker.attack + BASELINE) * luckPercent) / ((target.defense + BASELINE) * 100));
}

function succeeds(attribute: number, random: Random): boolean {
  return random.chance(attribute, attribute + BASELINE);
}

function pace(creature: Creature): number {
  return creature.speed + BASELINE;
}
