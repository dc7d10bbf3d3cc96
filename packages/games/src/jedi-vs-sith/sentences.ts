import type { Language, Scene } from '@duelog/game-kit';
import type { DuelEntry } from './duel.js';
import type { Duelist } from './duelist.js';

interface Phrases {
  strike(striker: string, target: string, damage: number, hpLeft: number): string;
  finalStrike(striker: string, target: string, damage: number): string;
  victory(winner: string, order: string): string;
  victoryOnPoints(winner: string): string;
}

const PHRASES: Record<Language, Phrases> = {
  en: {
    strike: (striker, target, damage, hpLeft) =>
      `${striker} strikes for ${damage}. ${target} has ${hpLeft} hp left.`,
    finalStrike: (striker, target, damage) => `${striker} strikes for ${damage}, and ${target} falls.`,
    victory: (winner, order) => `${winner} wins the duel for the ${order}!`,
    victoryOnPoints: (winner) => `Neither falls, and ${winner} wins on the share of hp left.`,
  },
  'pt-BR': {
    strike: (striker, target, damage, hpLeft) =>
      `${striker} golpeia e causa ${damage} de dano. ${target} fica com ${hpLeft} de vida.`,
    finalStrike: (striker, target, damage) => `${striker} golpeia, causa ${damage} de dano, e ${target} cai.`,
    victory: (winner, order) => `${winner} vence o duelo pelos ${order}!`,
    victoryOnPoints: (winner) => `Ninguém cai, e ${winner} vence pela proporção de vida restante.`,
  },
};

const ORDERS = { jedi: 'Jedi', sith: 'Sith' };

export function describeDuel(entry: DuelEntry, { names, loadouts, language }: Scene<Duelist>): string {
  const say = PHRASES[language];
  const [own, rival] = entry.side === 1 ? ([0, 1] as const) : ([1, 0] as const);
  if (entry.type === 'victory') {
    return entry.onPoints
      ? say.victoryOnPoints(names[own])
      : say.victory(names[own], ORDERS[loadouts[own].side]);
  }
  return entry.hpLeft === 0
    ? say.finalStrike(names[own], names[rival], entry.damage)
    : say.strike(names[own], names[rival], entry.damage, entry.hpLeft);
}
