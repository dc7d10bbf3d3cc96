/** The most JSON that a profile, a loadout or a match's rewards may come to. */
export declare const MAX_GAME_VALUE_BYTES: number;
export declare const MAX_LOG_BYTES: number;
export declare const MAX_GAME_VALUE_DEPTH = 32;
/** A game's value as it will be after it was stored and read back. Throws if it cannot be stored. */
export declare function storable<Value>(value: Value, what: string): Value;
