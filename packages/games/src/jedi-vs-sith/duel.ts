import type { Fighters, Random, Side } from '@duelog/game-kit';
import { type Duelist, statsOf } from './duelist.js';

/** In a strike, `attack` is the striker's; `defense` and `hpLeft` are the target's. */
export type DuelEntry =
  | { type: 'strike'; side: Side; attack: number; defense: number; damage: number; hpLeft: number }
  | { type: 'victory'; side: Side; onPoints?: true };

const MAX_STRIKES = 100;

export function duel(fighters: Fighters<Duelist>, random: Random): { result: Side; log: DuelEntry[] } {
  const one = takeGuard(1, fighters[0].loadout);
  const two = takeGuard(2, fighters[1].loadout);
  const foresightLead = one.tenths.foresight - two.tenths.foresight;
  const oneOpens = foresightLead === 0 ? random.chance(1, 2) : foresightLead > 0;
  const [first, second] = oneOpens ? [one, two] : [two, one];

  const log: DuelEntry[] = [];
  for (let strike = 0; strike < MAX_STRIKES; strike++) {
    const [{ side, attackHundredths }, target] = strike % 2 === 0 ? [first, second] : [second, first];
    const damage = Math.max(1, Math.floor((attackHundredths - target.defenseHundredths) / 100));
    target.hpLeft = Math.max(0, target.hpLeft - damage);
    log.push({
      type: 'strike',
      side,
      attack: attackHundredths / 100,
      defense: target.defenseHundredths / 100,
      damage,
      hpLeft: target.hpLeft,
    });
    if (target.hpLeft === 0) return { result: side, log: [...log, { type: 'victory', side }] };
  }

  // Cross-multiplying compares the shares of hp left without a fraction.
  const { side } = first.hpLeft * second.hp >= second.hpLeft * first.hp ? first : second;
  return { result: side, log: [...log, { type: 'victory', side, onPoints: true }] };
}

function takeGuard(side: Side, duelist: Duelist) {
  const stats = statsOf(duelist);
  return { ...stats, side, hpLeft: stats.hp };
}
