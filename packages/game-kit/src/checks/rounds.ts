import { createHash } from 'node:crypto';
import type { Game } from '../game.js';
import type { Random } from '../random.js';
import { TooLarge } from '../storable.js';
import { Violation } from '../supervise.js';
import type { Result } from '../terms.js';

// What the checks of battles and of tables share.

/** A fair game strays this far from even about once in 16,000 checks. */
const BIAS_STANDARD_DEVIATIONS = 4;

export interface CheckOptions {
  /**
   * Each round draws two loadouts, and fights up to four battles or plays one hosted match with them.
   * Default: 2,000, or for a hosted game as many of 500 as begin within five seconds.
   */
  rounds?: number;
  /** How long one round, or one turn of a hosted game, may take. Default 1,000. */
  timeLimitMs?: number;
}

export interface Finding {
  check: Violation['check'] | 'size' | 'side bias' | 'fields';
  passed: boolean;
  detail: string;
}

/** Plays rounds while `wantsMore`, and then each of them again. Gives them all, or the first fault. */
export function playTwice<Round extends { record: string }>(
  playRound: (index: number) => Round,
  wantsMore: (played: number) => boolean,
  difference: string,
): Round[] | Finding {
  const played: Round[] = [];
  let index = 0;
  try {
    for (; wantsMore(index); index++) played.push(playRound(index));
    // Going backwards exposes state that one round leaves for the next.
    while (index-- > 0) {
      if (playRound(index).record !== played[index]?.record) throw new Violation('determinism', difference);
    }
    return played;
  } catch (error) {
    const check = error instanceof Violation ? error.check : error instanceof TooLarge ? 'size' : 'contract';
    const cause = error instanceof Violation || error instanceof TooLarge ? error.message : String(error);
    return { check, passed: false, detail: `in round ${index + 1}, ${cause}` };
  }
}

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64');
}

export function drawLoadout(game: Game, random: Random): unknown {
  if (game.sampleLoadout) return game.sampleLoadout(random);
  if (game.bot) return game.bot(random);
  if (!game.profile && game.profileFrom === undefined) return null;
  throw new Violation('contract', 'there is no loadout to try: give the game a sampleLoadout or a bot');
}

/** Fails if one side's share of the wins is above `allowedShare` by more than luck explains. */
export function sideBias(setting: string, results: Result[], allowedShare = 0.5): Finding {
  const winsOf = (side: Result) => results.filter((result) => result === side).length;
  const [first, second] = [winsOf(1), winsOf(2)];
  const allowedWins = (first + second) * allowedShare;
  const luck = BIAS_STANDARD_DEVIATIONS * Math.sqrt(allowedWins * (1 - allowedShare));
  return {
    check: 'side bias',
    passed: Math.max(first, second) <= allowedWins + luck,
    detail: `${setting}, side 1 won ${first} and side 2 won ${second}`,
  };
}
