import { z } from 'zod';
import type { BattleRules, Fighters, Game, LogEntry } from './game.js';
import type { Random } from './random.js';
import { storable } from './storable.js';
import { type Result, type Reward, rewardSchema } from './terms.js';

export const MAX_LOG_ENTRIES = 5_000;

const MAX_REWARDS = 16;
const MAX_REWARD_CENTS = 1e11;

const { cents, item } = rewardSchema.shape;
/** A game's own code is held to more than a stored reward is: no stray field, and nothing but JSON. */
const rewardsSchema = z
  .array(
    rewardSchema.strict().extend({
      cents: cents.unwrap().max(MAX_REWARD_CENTS).optional(),
      item: item.unwrap().strict().optional(),
      data: z.record(z.string(), z.json()).optional(),
    }),
  )
  .max(MAX_REWARDS);

export interface Battle {
  result: Result;
  log: LogEntry[];
  rewards: Reward[];
}

/** The rules of one version, or `undefined` if the game no longer holds them. */
export function rulesOf(game: Game, rulesVersion: number): BattleRules<unknown, LogEntry> | undefined {
  return rulesVersion === game.rulesVersion ? game : game.earlierRules?.[rulesVersion];
}

/** A game that was written before `turns` meant anything may use that name for something else. */
export function isHosted({ turns, resolve }: Pick<Game, 'turns' | 'resolve'>): boolean {
  return typeof turns === 'object' && turns !== null && !resolve;
}

export function hasBot(game: Game): boolean {
  if (!isHosted(game)) return game.bot !== undefined;
  return game.turns?.bot !== undefined && (game.bot !== undefined || !(game.profile ?? game.profileFrom));
}

/** Draws a finished match's rewards. Throws if the game gives any that Duelog could not pay. */
export function drawRewards(
  rules: BattleRules<unknown, LogEntry>,
  fighters: Fighters<unknown>,
  result: Result,
  random: Random,
): Reward[] {
  const parsed = rewardsSchema.safeParse(rules.rewards?.(fighters, result, random) ?? []);
  if (!parsed.success) throw new Error(`rewards gave a wrong value: ${z.prettifyError(parsed.error)}`);
  return storable(parsed.data, 'The rewards').filter((reward) => !fighters[reward.side - 1]?.bot);
}

/** Fights one battle under a rules version. Throws if the game throws or breaks the kit's contract. */
export function playBattle(
  game: Game,
  rulesVersion: number,
  fighters: Fighters<unknown>,
  random: Random,
): Battle {
  const rules = rulesOf(game, rulesVersion);
  if (!rules?.resolve) throw new Error(`${game.id} cannot resolve a battle under rules ${rulesVersion}.`);
  const { result, log } = rules.resolve(fighters, random);
  if (result !== 1 && result !== 2 && !(result === 0 && game.draws)) {
    throw new Error(`resolve gave the result ${String(result)}; it must be 1, 2, or 0 with draws: true.`);
  }
  if (!Array.isArray(log) || log.length > MAX_LOG_ENTRIES || !log.every(isEntry)) {
    throw new Error(`resolve must give a log of at most ${MAX_LOG_ENTRIES} entries, each { type, side }.`);
  }
  return { result, log, rewards: drawRewards(rules, fighters, result, random) };
}

function isEntry(entry: Partial<LogEntry> | null): boolean {
  return typeof entry?.type === 'string' && (entry.side === 1 || entry.side === 2);
}
