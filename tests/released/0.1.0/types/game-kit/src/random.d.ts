/** Names the generator below. Every match records it, so a later generator can stand beside this one. */
export declare const SEED_ALGORITHM = "xoroshiro128plus/1";
/** A game's only source of chance. It deals in integers, which every machine computes alike. */
export interface Random {
    /** A whole number from `min` to `max`, both included. */
    int(min: number, max: number): number;
    /** True `times` out of `outOf`. */
    chance(times: number, outOf: number): boolean;
    pick<Item>(items: readonly Item[]): Item;
    /** `count` different items in random order, or all of them if there are fewer. */
    sample<Item>(items: readonly Item[], count: number): Item[];
}
/** Makes the generator for a seed of up to 32 hexadecimal digits. */
export declare function createRandom(seed: string, algorithm?: string): Random;
