import type { Game } from './game.js';
/** The games that one Duelog has installed. Those not enabled are hidden: no new match of them starts. */
export declare class GameRegistry {
    private readonly installed;
    private readonly enabledIds;
    /** Without `enabledIds`, every game is enabled. */
    constructor(games: Iterable<Game>, enabledIds?: Iterable<string>);
    /** An enabled game. */
    find(id: string): Game | undefined;
    /** A game, even a hidden one: its old matches must still be read and verified, and its running ones end. */
    findInstalled(id: string): Game | undefined;
    /** The enabled games. */
    all(): Game[];
}
