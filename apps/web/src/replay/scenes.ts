import type { DuelEntry } from '@duelog/games/jedi-vs-sith/duel';
import type { CombatEntry } from '@duelog/games/stefamon/combat';
import { rivalOf, type Side } from '../matches/sides.js';

export type Pose = 'idle' | 'enter' | 'attack' | 'defend' | 'hit' | 'faint' | 'victory';

/** One side, as the entries so far have left it. */
export interface Corner {
  /** The fighter in the ring, if one has come in. */
  slot: number | null;
  lives: number[];
  pose: Pose;
  /** The blow that it takes in the last entry. */
  wound?: { damage: number; critical: boolean; softened: boolean };
}

export function teamCorner(side: Side, fullLives: number[], shown: CombatEntry[]): Corner {
  const lives = [...fullLives];
  let slot = null;
  for (const entry of shown) {
    if (entry.type === 'enter' && entry.side === side) slot = entry.slot;
    if (entry.type === 'attack' && entry.side !== side) lives[entry.target] = entry.lifeLeft;
  }
  const last = shown.at(-1);
  if (last?.side === side) return { slot, lives, pose: last.type };
  if (last?.type !== 'attack') return { slot, lives, pose: last?.type === 'victory' ? 'faint' : 'idle' };
  const softened = shown.at(-2)?.type === 'defend';
  return {
    slot,
    lives,
    pose: 'hit',
    wound: { damage: last.damage, critical: last.critical ?? false, softened },
  };
}

export function duelCorner(side: Side, fullHp: number, shown: DuelEntry[]): Corner {
  const suffered = shown
    .filter((entry) => entry.type === 'strike')
    .findLast((strike) => strike.side === rivalOf(side));
  const corner = { slot: 0, lives: [suffered?.hpLeft ?? fullHp] };
  const last = shown.at(-1);
  if (!last) return { ...corner, pose: 'enter' };
  if (last.type === 'victory') return { ...corner, pose: last.side === side ? 'victory' : 'faint' };
  if (last.side === side) return { ...corner, pose: 'attack' };
  return { ...corner, pose: 'hit', wound: { damage: last.damage, critical: false, softened: false } };
}
