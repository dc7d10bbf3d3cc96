import type { Fighters, Game, Language } from '../game.js';
import { playBattle } from '../play.js';
import { createRandom, type Random } from '../random.js';
import { createSupervisor, Violation } from '../supervise.js';
import type { Result } from '../terms.js';
import { type CheckOptions, drawLoadout, type Finding, hashOf, playTwice, sideBias } from './rounds.js';

const LANGUAGES: Language[] = ['en', 'pt-BR'];

interface Round {
  mirrored: Result;
  swapped: Result[];
  /** A hash of everything that the round gave. */
  record: string;
}

/** Fights seeded battles of a game that has `resolve`. */
export function checkBattles(game: Game, { rounds = 2_000, timeLimitMs = 1_000 }: CheckOptions): Finding[] {
  const supervise = createSupervisor(timeLimitMs);
  const played = playTwice(
    (index) => supervise(() => playRound(game, index)),
    (count) => count < rounds,
    'the same seed and loadouts gave two different battles',
  );
  if (!Array.isArray(played)) return [played];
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
  const record = hashOf([mirrored, swapped, againstBot]);
  return { mirrored: mirrored.result, swapped: swapped.map(({ result }) => result), record };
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
