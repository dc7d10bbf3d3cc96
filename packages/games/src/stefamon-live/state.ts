import { type Side, z } from '@duelog/game-kit';
import { type Creature, MAX_TEAM_SIZE } from '../stefamon/creature.js';

/** A creature's place in its side's team, from 0. */
const slot = z
  .int()
  .min(0)
  .max(MAX_TEAM_SIZE - 1);

export const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('order'), order: z.array(slot).max(MAX_TEAM_SIZE) }),
  z.strictObject({ type: z.literal(['attack', 'special', 'guard']) }),
  z.strictObject({ type: z.literal('switch'), slot }),
]);
export type LiveMove = z.infer<typeof moveSchema>;

export const CHOICES = ['attack', 'special', 'guard', 'switch'] as const;
export type Choice = (typeof CHOICES)[number];

export type Member = Creature & { lifeLeft: number };

/** `slot` is the creature of `side` that acts, or that it happens to. */
export type LiveEvent = { side: Side; slot: number } & (
  | { type: 'enter' | 'withdraw' | 'guard' | 'miss' | 'faint' }
  | {
      type: 'attack' | 'special' | 'counter';
      target: number;
      damage: number;
      lifeLeft: number;
      weakened?: true;
    }
  | { type: 'fatigue'; damage: number; lifeLeft: number }
);

export interface Corner {
  /** In the order of the loadout, which is public. */
  team: Member[];
  /** The slot in the ring. Null until the orders are chosen. */
  active: number | null;
  /** Who replaces a creature that faints: the first of these that still can. It is the side's secret. */
  order: number[] | null;
  lastChoice: Choice | null;
  /** How often it has made each choice. */
  choices: Record<Choice, number>;
}

/** A view is a state without the orders that its viewer may not see. */
export interface LiveState {
  /** Turns completed. */
  turn: number;
  sides: [Corner, Corner];
  /** What happened in the last turn, in order. */
  events: LiveEvent[];
}

export const SIDES = [1, 2] as const;

export const rivalOf = (side: Side): Side => (side === 1 ? 2 : 1);

export const cornerOf = ({ sides }: LiveState, side: Side): Corner => sides[side === 1 ? 0 : 1];

export const activeOf = ({ team, active }: Corner): Member => team[active!]!;

/** The slots that a side can switch to. */
export function benchOf({ team, active }: Corner): number[] {
  return team.flatMap(({ lifeLeft }, slot) => (lifeLeft > 0 && slot !== active ? [slot] : []));
}

export function winnerOf(state: LiveState): Side | null {
  return SIDES.find((side) => cornerOf(state, rivalOf(side)).team.every(({ lifeLeft }) => !lifeLeft)) ?? null;
}
