import { defineGame } from '@duelog/game-kit';
import { actions, itemSchema } from './actions.js';
import {
  afterVictory,
  type Character,
  duelistOf,
  newCharacter,
  presentCharacter,
  withItem,
} from './character.js';
import { duel, type DuelEntry } from './duel.js';
import { type Duelist, FORCE_SIDES, mapAttributes } from './duelist.js';
import { drawLoot } from './items.js';
import { describeDuel } from './sentences.js';

/** Duels of characters that level up, train and find items. */
export const jediVsSith = defineGame<Character, Duelist, DuelEntry>({
  id: 'jedi-vs-sith',
  name: 'Jedi vs Sith',
  profile: {
    actions,
    loadout: duelistOf,
    applyReward(character, { item }, nowMs) {
      const victor = afterVictory(character, nowMs);
      return item ? withItem(victor, itemSchema.parse(item)) : victor;
    },
    present: presentCharacter,
    personal: ['name', 'email'],
    ownerOnly: ['email'],
  },
  opponents: { nearest: 10, level: ({ level }) => level },
  resolve: duel,
  rewards(fighters, result, random) {
    if (result === 0) return [];
    const item = drawLoot(random);
    return [{ side: result, level: fighters[result === 1 ? 0 : 1].loadout.level + 1, ...(item && { item }) }];
  },
  describe: describeDuel,
  sampleLoadout(random) {
    const novice = newCharacter(
      { name: '', email: '', side: random.pick(FORCE_SIDES), saberColor: 'blue' },
      0,
    );
    return duelistOf({
      ...novice,
      level: random.int(1, 10),
      trainings: mapAttributes(() => random.int(0, 3)),
    });
  },
});
