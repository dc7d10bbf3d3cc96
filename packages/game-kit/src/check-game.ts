import { checkBattles } from './checks/battles.js';
import type { CheckOptions, Finding } from './checks/rounds.js';
import { checkTables } from './checks/tables.js';
import type { Game } from './game.js';
import { isHosted } from './play.js';
import { unknownFieldsOf } from './unknown-fields.js';

export type { CheckOptions, Finding };

/**
 * Fails on each field that the kit does not know. Then plays seeded matches to see that a game is deterministic,
 * ends, keeps the kit's contract and favours neither side. A violation stops the matches and is their only
 * finding. A game whose results are reported has no matches to play.
 */
export function checkGame(game: Game, options: CheckOptions = {}): Finding[] {
  return [
    ...unknownFieldsOf(game).map((detail): Finding => ({ check: 'fields', passed: false, detail })),
    ...(game.resolve ? checkBattles(game, options) : []),
    ...(isHosted(game) ? checkTables(game, options) : []),
  ];
}
