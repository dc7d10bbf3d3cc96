/** The most JSON that a profile, a loadout, a state, a view or a match's rewards may come to. */
export const MAX_GAME_VALUE_BYTES = 64 * 2 ** 10;
export const MAX_MOVE_BYTES = 2 * 2 ** 10;
export const MAX_LOG_BYTES = 2 ** 20;
export const MAX_NESTING_LEVELS = 32;

export class TooLarge extends Error {}

const LONE_SURROGATE = /\p{Surrogate}/u;
// MongoDB's driver refuses a NUL in a name, and takes an object with `_bsontype` for one of its own.
const FORBIDDEN_IN_DOCUMENTS = /\0|^_bsontype$|^\$/;

/** What JSON can say, but a database or a careless reader would not keep as it was. */
const RULES = {
  /** A caller's text may be compared, indexed or shown. Its objects are stored as JSON. */
  request: (value: unknown) => {
    if (typeof value === 'string' && (value.includes('\0') || LONE_SURROGATE.test(value)))
      return 'Text cannot hold NUL or half of a surrogate pair';
    return typeof value === 'number' && !Number.isFinite(value) ? 'This number is too large' : undefined;
  },
  /** A game's values are stored as documents, and never looked into. */
  game: (value: unknown, isName: boolean) =>
    isName && FORBIDDEN_IN_DOCUMENTS.test(value as string) ? 'A field has a forbidden name' : undefined,
};

/** The first part of some parsed JSON that cannot be stored, if there is one. */
export function findUnstorable(
  value: unknown,
  from: keyof typeof RULES,
  path: string[] = [],
): { path: string; message: string } | undefined {
  const fault = (message?: string) => (message ? { path: path.join('.'), message } : undefined);
  if (typeof value !== 'object' || value === null) return fault(RULES[from](value, false));
  if (path.length >= MAX_NESTING_LEVELS) return fault(`Nest at most ${MAX_NESTING_LEVELS} levels deep`);

  for (const [name, inner] of Object.entries(value)) {
    if (name === '__proto__') return fault('A field cannot be named __proto__');
    const found = fault(RULES[from](name, true)) ?? findUnstorable(inner, from, [...path, name]);
    if (found) return found;
  }
  return undefined;
}

/** A game gets copies, so that one which changes its arguments cannot change what is stored. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** A game's value as it will be after it was stored and read back. Throws if it cannot be stored. */
export function storable<Value>(value: Value, what: string, maxBytes = MAX_GAME_VALUE_BYTES): Value {
  const json = JSON.stringify(value) ?? 'null';
  if (new TextEncoder().encode(json).length > maxBytes) {
    throw new TooLarge(`${what} is over ${maxBytes} bytes of JSON.`);
  }
  const copy = JSON.parse(json) as Value;
  if (findUnstorable(copy, 'game')) {
    throw new Error(
      `${what} is nested over ${MAX_NESTING_LEVELS} deep, or has a field with a forbidden name.`,
    );
  }
  return copy;
}
