import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Names the generator below. Every match records it, so a later generator can stand beside this one. */
export const SEED_ALGORITHM = 'xoroshiro128plus/1';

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

// The first outputs of xoroshiro resemble its state, which shows with seeds such as 1, 2, 3.
const WARM_UP_DRAWS = 16;

// Looked up once: under Jest, the lookup costs far more than the draw.
const { isSafeInteger } = Number;

/** Makes the generator for a seed of up to 32 hexadecimal digits. */
export function createRandom(seed: string, algorithm: string = SEED_ALGORITHM): Random {
  if (algorithm !== SEED_ALGORITHM) throw new Error(`Unknown seed algorithm ${algorithm}.`);
  if (!/^[0-9a-f]{1,32}$/.test(seed)) throw new Error('A seed is 1 to 32 hexadecimal digits.');
  const digits = seed.padStart(32, '0');
  const state = [0, 8, 16, 24].map((start) => Number.parseInt(digits.slice(start, start + 8), 16) | 0);
  const generator = xoroshiro128plusFromState(state.every((word) => word === 0) ? [-1, -1, -1, -1] : state);
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) generator.next();

  function int(min: number, max: number): number {
    if (!isSafeInteger(min) || !isSafeInteger(max) || min > max) {
      throw new Error(`There is no whole number to draw from ${min} to ${max}.`);
    }
    return uniformInt(generator, min, max);
  }

  return {
    int,
    chance: (times, outOf) => int(1, outOf) <= times,
    pick: (items) => items[int(0, items.length - 1)]!,
    sample(items, count) {
      const left = [...items];
      const length = Math.min(count, left.length);
      return Array.from({ length }, () => left.splice(int(0, left.length - 1), 1)[0]!);
    },
  };
}
