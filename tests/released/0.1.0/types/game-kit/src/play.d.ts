import type { BattleRules, Fighters, Game, LogEntry, Result, Reward } from './game.js';
import type { Random } from './random.js';
export declare const MAX_LOG_ENTRIES = 5000;
export interface Battle {
    result: Result;
    log: LogEntry[];
    rewards: Reward[];
}
/** The rules of one version, or `undefined` if the game no longer holds them. */
export declare function rulesOf(game: Game, rulesVersion: number): BattleRules<unknown, LogEntry> | undefined;
/** Draws a finished match's rewards. Throws if the game gives any that Duelog could not pay. */
export declare function drawRewards(rules: BattleRules<unknown, LogEntry>, fighters: Fighters<unknown>, result: Result, random: Random): Reward[];
/** Fights one battle under a rules version. Throws if the game throws or breaks the kit's contract. */
export declare function playBattle(game: Game, rulesVersion: number, fighters: Fighters<unknown>, random: Random): Battle;
