import type { Language, Scene, Side } from '@duelog/game-kit';
import type { CombatEntry } from './combat.js';
import type { Lineup } from './creature.js';

interface Phrases {
  /** Names a creature together with its trainer, since both sides may field the same one. */
  owned(creature: string, trainer: string): string;
  enter(trainer: string, creature: string): string;
  attack(attacker: string, target: string, damage: number): string;
  criticalAttack(attacker: string, target: string, damage: number): string;
  lifeLeft(target: string, life: number): string;
  defend(defender: string, blocked: number): string;
  faint(creature: string): string;
  victory(trainer: string, creature: string): string;
}

const PHRASES: Record<Language, Phrases> = {
  en: {
    owned: (creature, trainer) => `${trainer}'s ${creature}`,
    enter: (trainer, creature) => `${trainer} sends in ${creature}.`,
    attack: (attacker, target, damage) => `${attacker} hits ${target} for ${damage}.`,
    criticalAttack: (attacker, target, damage) => `${attacker} slams into ${target} for ${damage}!`,
    lifeLeft: (target, life) => `${target} has ${life} life left.`,
    defend: (defender, blocked) => `${defender} sees a blow coming and blocks ${blocked} damage.`,
    faint: (creature) => `${creature} faints.`,
    victory: (trainer, creature) => `${trainer} wins, with ${creature} still standing!`,
  },
  'pt-BR': {
    owned: (creature, trainer) => `${creature} de ${trainer}`,
    enter: (trainer, creature) => `${trainer} envia ${creature} para a luta.`,
    attack: (attacker, target, damage) => `${attacker} acerta ${target} e causa ${damage} de dano.`,
    criticalAttack: (attacker, target, damage) =>
      `${attacker} acerta ${target} em cheio e causa ${damage} de dano!`,
    lifeLeft: (target, life) => `${target} fica com ${life} de vida.`,
    defend: (defender, blocked) => `${defender} prevê o golpe e bloqueia ${blocked} de dano.`,
    faint: (creature) => `${creature} desmaia.`,
    victory: (trainer, creature) => `${trainer} vence, com ${creature} ainda de pé!`,
  },
};

export function describeCombat(entry: CombatEntry, { names, loadouts, language }: Scene<Lineup>): string {
  const say = PHRASES[language];
  const nameAt = (side: Side, slot: number) => loadouts[side === 1 ? 0 : 1].team[slot]?.name ?? 'StefaMon';
  const trainer = names[entry.side === 1 ? 0 : 1];
  const creature = nameAt(entry.side, entry.slot);
  const actor = say.owned(creature, trainer);

  switch (entry.type) {
    case 'enter':
      return say.enter(trainer, creature);
    case 'attack': {
      const target = nameAt(entry.side === 1 ? 2 : 1, entry.target);
      const blow = say[entry.critical ? 'criticalAttack' : 'attack'](actor, target, entry.damage);
      return entry.lifeLeft === 0 ? blow : `${blow} ${say.lifeLeft(target, entry.lifeLeft)}`;
    }
    case 'defend':
      return say.defend(actor, entry.blocked);
    case 'faint':
      return say.faint(actor);
    case 'victory':
      return say.victory(trainer, creature);
  }
}
