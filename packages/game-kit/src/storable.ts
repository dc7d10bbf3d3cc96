/** The most JSON that a profile, a loadout or a match's rewards may come to. */
export const MAX_GAME_VALUE_BYTES = 64 * 2 ** 10;
export const MAX_LOG_BYTES = 2 ** 20;
export const MAX_GAME_VALUE_DEPTH = 32;

/** A game's value as it will be after it was stored and read back. Throws if it cannot be stored. */
export function storable<Value>(value: Value, what: string): Value {
  const json = JSON.stringify(value) ?? 'null';
  if (new TextEncoder().encode(json).length > MAX_GAME_VALUE_BYTES) {
    throw new Error(`${what} is over ${MAX_GAME_VALUE_BYTES} bytes of JSON.`);
  }
  const copy = JSON.parse(json) as Value;
  if (!fits(copy, MAX_GAME_VALUE_DEPTH)) {
    throw new Error(
      `${what} is nested over ${MAX_GAME_VALUE_DEPTH} deep, or has a field with a forbidden name.`,
    );
  }
  return copy;
}

// MongoDB's driver refuses a NUL in a name, and takes an object with `_bsontype` for one of its own.
const FORBIDDEN_NAME = /\0|^_bsontype$|^__proto__$|^\$/;

function fits(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return (
    depth > 0 &&
    Object.entries(value).every(([name, inner]) => !FORBIDDEN_NAME.test(name) && fits(inner, depth - 1))
  );
}
