import type { Game } from '../game.js';
import { MAX_GAME_VALUE_BYTES } from '../storable.js';
import { createSupervisor } from '../supervise.js';
import { playMatch, type TrialMatch } from './trial-match.js';
import { type CheckOptions, type Finding, playTwice, sideBias } from './rounds.js';

const DEFAULT_ROUNDS = 500;
/** A game whose bot thinks hard gets fewer rounds by default, and not a long wait. */
const DEFAULT_BUDGET_MS = 5_000;
/**
 * Moving first is worth something, and the queue shares it out. In random play, side 1 takes 56% of the wins in
 * Connect Four and 67% in tic-tac-toe.
 */
const SHARE_WHEN_TAKING_TURNS = 0.7;

/** Plays seeded matches of a game that has `turns`. */
export function checkTables(game: Game, { rounds, timeLimitMs = 1_000 }: CheckOptions): Finding[] {
  if (!game.turns?.legalMoves && !game.turns?.bot) {
    const detail = 'there are no moves to try: give the game turns.legalMoves or turns.bot';
    return [{ check: 'contract', passed: false, detail }];
  }
  const supervise = createSupervisor(timeLimitMs);
  const stopAtMs = performance.now() + DEFAULT_BUDGET_MS;
  const played = playTwice(
    (index) => playMatch(game, index, supervise),
    (count) =>
      rounds === undefined ? count < DEFAULT_ROUNDS && performance.now() < stopAtMs : count < rounds,
    'the same seed and loadouts gave two different matches',
  );
  if (!Array.isArray(played)) return [played];

  const most = (field: 'turns' | 'bytes') => played.reduce((top, match) => Math.max(top, match[field]), 0);
  const passed = (check: Finding['check'], detail: string) => ({ check, passed: true, detail });
  return [
    passed('contract', 'every state, view, move, result and reward is well formed'),
    passed('termination', `each of ${played.length} matches ended within ${most('turns')} turns`),
    passed('determinism', 'every match replayed the same'),
    passed('size', `the largest state or view is ${most('bytes')} of ${MAX_GAME_VALUE_BYTES} bytes`),
    biasIn(played, game),
  ];
}

function biasIn(played: TrialMatch[], { turns }: Game): Finding {
  const even = played.filter(({ isEven }) => isEven);
  // A bot with no chance in it plays one match again and again, which is one piece of evidence.
  const evidence = turns?.legalMoves
    ? even
    : [...new Map(even.map((match) => [match.record, match])).values()];
  const results = evidence.map(({ result }) => result);
  return played.some(({ takesTurns }) => takesTurns)
    ? sideBias('taking turns', results, SHARE_WHEN_TAKING_TURNS)
    : sideBias('choosing at once', results);
}
