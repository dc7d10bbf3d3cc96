import { createHash } from 'node:crypto';
import type { Fighters, Game, Language } from './game.js';
import { playBattle } from './play.js';
import { createRandom, type Random } from './random.js';
import { createSupervisor, Violation } from './supervise.js';
import type { Result } from './terms.js';
import { unknownFieldsOf } from './unknown-fields.js';

/** A fair game strays this far from even about once in 16,000 checks. */
const BIAS_STANDARD_DEVIATIONS = 4;
const LANGUAGES: Language[] = ['en', 'pt-BR'];

export interface CheckOptions {
  /** Each round draws two loadouts and fights up to four battles with them. Default 2,000. */
  rounds?: number;
  /** How long one round may take. Default 1,000. */
  timeLimitMs?: number;
}

export interface Finding {
  check: Violation['check'] | 'side bias' | 'fields';
  passed: boolean;
  detail: string;
}

interface Round {
  mirrored: Result;
  swapped: Result[];
  /** A hash of everything that the round gave. */
  record: string;
}

/** Fails on each field that the kit does not know, and then checks the game's battles. */
export function checkGame(game: Game, options: CheckOptions = {}): Finding[] {
  return [
    ...unknownFieldsOf(game).map((detail): Finding => ({ check: 'fields', passed: false, detail })),
    ...checkBattles(game, options),
  ];
}

/**
 * Fights seeded battles to see that a game is deterministic, ends, keeps the kit's contract and favours
 * neither side. A violation stops the check and is the only finding. A game without `resolve` gives none.
 */
function checkBattles(game: Game, { rounds = 2_000, timeLimitMs = 1_000 }: CheckOptions): Finding[] {
  if (!game.resolve) return [];
  const supervise = createSupervisor(timeLimitMs);
  const played: Round[] = [];
  let index = 0;
  try {
    for (; index < rounds; index++) played.push(supervise(() => playRound(game, index)));
    // Going backwards exposes state that one battle leaves for the next.
    while (index-- > 0) {
      if (supervise(() => playRound(game, index)).record !== played[index]?.record) {
        throw new Violation('determinism', 'the same seed and loadouts gave two different battles');
      }
    }
  } catch (error) {
    const check = error instanceof Violation ? error.check : 'contract';
    const cause = error instanceof Violation ? error.message : String(error);
    return [{ check, passed: false, detail: `in round ${index + 1}, ${cause}` }];
  }
  return [
    { check: 'contract', passed: true, detail: 'every result, log, reward and sentence is well formed' },
    { check: 'termination', passed: true, detail: `each of ${rounds} rounds ended within ${timeLimitMs} ms` },
    { check: 'determinism', passed: true, detail: 'every battle replayed the same' },
    sideBias(
      'with equal loadouts',
      played.map(({ mirrored }) => mirrored),
    ),
    sideBias(
      'with loadouts swapped',
      played.flatMap(({ swapped }) => swapped),
    ),
  ];
}

function playRound(game: Game, index: number): Round {
  const random = createRandom(index.toString(16));
  const [one, other] = [drawLoadout(game, random), drawLoadout(game, random)];
  const human = (loadout: unknown) => ({ loadout, bot: false });
  const fight = (...fighters: Fighters<unknown>) => playChecked(game, fighters, random);

  const mirrored = fight(human(one), human(one));
  const swapped = [fight(human(one), human(other)), fight(human(other), human(one))];
  const againstBot = game.bot && fight(human(one), { loadout: game.bot(random), bot: true });
  const record = createHash('sha256')
    .update(JSON.stringify([mirrored, swapped, againstBot]))
    .digest('base64');
  return { mirrored: mirrored.result, swapped: swapped.map(({ result }) => result), record };
}

function drawLoadout(game: Game, random: Random): unknown {
  if (game.sampleLoadout) return game.sampleLoadout(random);
  if (game.bot) return game.bot(random);
  if (!game.profile) return null;
  throw new Violation('contract', 'there is no loadout to try: give the game a sampleLoadout or a bot');
}

/** Passes the loadouts through JSON, as the services do. */
function playChecked(game: Game, given: Fighters<unknown>, random: Random) {
  const stored = JSON.stringify(given);
  const fighters = JSON.parse(stored) as Fighters<unknown>;
  const battle = playBattle(game, game.rulesVersion, fighters, random);
  if (JSON.stringify(fighters) !== stored) {
    throw new Violation('contract', 'it changes the loadouts that it is given; work on a copy');
  }

  const loadouts = [fighters[0].loadout, fighters[1].loadout] as const;
  for (const language of game.describe ? LANGUAGES : []) {
    for (const entry of battle.log) {
      if (typeof game.describe?.(entry, { names: ['One', 'Two'], loadouts, language }) !== 'string') {
        throw new Violation('contract', `describe gives no sentence in ${language} for "${entry.type}"`);
      }
    }
  }
  return battle;
}

function sideBias(setting: string, results: Result[]): Finding {
  const winsOf = (side: Result) => results.filter((result) => result === side).length;
  const [first, second] = [winsOf(1), winsOf(2)];
  return {
    check: 'side bias',
    passed: Math.abs(first - second) <= BIAS_STANDARD_DEVIATIONS * Math.sqrt(first + second),
    detail: `${setting}, side 1 won ${first} and side 2 won ${second}`,
  };
}
