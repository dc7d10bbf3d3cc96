import type { Game } from './game.js';
import { Violation } from './supervise.js';
export interface CheckOptions {
    /** Each round draws two loadouts and fights up to four battles with them. Default 2,000. */
    rounds?: number;
    /** How long one round may take. Default 1,000. */
    timeLimitMs?: number;
}
export interface Finding {
    check: Violation['check'] | 'side bias';
    passed: boolean;
    detail: string;
}
/**
 * Fights seeded battles to see that a game is deterministic, ends, keeps the kit's contract and favours
 * neither side. A violation stops the check and is the only finding. A game without `resolve` gives none.
 */
export declare function checkGame(game: Game, { rounds, timeLimitMs }?: CheckOptions): Finding[];
