import type { Fighters, Game } from '../game.js';
import { rewards } from '../installed/battle.jobs.js';
import { hasBot } from '../play.js';
import { createRandom, type Random } from '../random.js';
import { storable } from '../storable.js';
import { type createSupervisor, Violation } from '../supervise.js';
import type { Result, Side } from '../terms.js';
import { MAX_TURNS, type Position, viewIn } from '../turns/position.js';
import type { Moves, PlayedMove } from '../turns/rules.js';
import { botMove, flagResult, setUp, type Sitting, takeMove, writeNotation } from '../turns/turn.jobs.js';
import { drawLoadout, hashOf } from './rounds.js';

/** If a game lists its moves, its bot takes a side in one match of this many. */
const MATCHES_PER_BOT_MATCH = 10;
/** Supervising costs more than a quick turn does, so turns that begin within this time share one limit. */
const SLICE_MS = 10;
const AT = '2000-01-01T00:00:00.000Z';

export interface TrialMatch {
  result: Result;
  turns: number;
  /** Of its largest state or view. */
  bytes: number;
  /** Whether a side ever moved alone. */
  takesTurns: boolean;
  /** Whether both sides chose their moves in the same way. */
  isEven: boolean;
  /** A hash of everything that the match gave. */
  record: string;
}

interface Table extends Sitting {
  fighters: Fighters<unknown>;
  random: Random;
  moves: PlayedMove[];
}

/** Plays one match with the jobs that a real table uses. */
export function playMatch(
  game: Game,
  index: number,
  supervise: ReturnType<typeof createSupervisor>,
): TrialMatch {
  const seed = index.toString(16);
  const random = createRandom(seed);
  const fighters = supervise(() => drawFighters(game, index, random));
  const table: Table = { rulesVersion: game.rulesVersion, seed, fighters, random, moves: [] };

  let position = supervise(() => setUp(game, table));
  const trial = { turns: 0, bytes: bytesOf(position), takesTurns: false, record: hashOf(position) };
  const playSlice = () => {
    const stopAtMs = performance.now() + SLICE_MS;
    do {
      if (trial.turns === MAX_TURNS) {
        throw new Violation('termination', `the match was still going after ${MAX_TURNS} turns`);
      }
      trial.takesTurns ||= position.toMove.length === 1;
      position = playTurn(game, table, trial.turns, position);
      trial.turns += 1;
      trial.bytes = Math.max(trial.bytes, bytesOf(position));
      trial.record = hashOf([trial.record, position]);
    } while (position.result === null && performance.now() < stopAtMs);
  };
  while (position.result === null) supervise(playSlice);
  const { result } = position;
  const ending = supervise(() => [rewards(game, { ...table, result }), notationOf(game, table, result)]);
  return {
    ...trial,
    result,
    isEven: !fighters.some(({ bot }) => bot),
    record: hashOf([trial.record, table.moves, ending]),
  };
}

/** Every other match has equal loadouts. The bot takes each side in turn. */
function drawFighters(game: Game, index: number, random: Random): Fighters<unknown> {
  const player = () => ({ loadout: storable(drawLoadout(game, random), 'The loadout'), bot: false });
  const one = player();
  if (index % MATCHES_PER_BOT_MATCH !== 1 || !hasBot(game) || !game.turns?.legalMoves) {
    return [one, index % 2 === 0 ? one : player()];
  }
  const bot = { loadout: storable(game.bot?.(random), "The bot's loadout"), bot: true };
  return index % (2 * MATCHES_PER_BOT_MATCH) === 1 ? [one, bot] : [bot, one];
}

function playTurn(game: Game, table: Table, turn: number, position: Position): Position {
  const call = { ...table, turn, state: position.state };
  const sealed: Moves<unknown> = {};
  let next: Position | null = null;
  for (const side of position.toMove) {
    if (game.turns?.flagResult) flagResult(game, { ...call, side });
    const { move, giver } = chooseMove(game, call, position, side);
    const taken = takeMove(game, {
      ...call,
      side,
      move,
      sealed: side === position.toMove.at(-1) ? sealed : null,
    });
    if ('refused' in taken) {
      throw new Violation(
        'contract',
        `${giver} gave ${JSON.stringify(move)}, which is refused: ${taken.detail}`,
      );
    }
    sealed[side] = taken.move;
    table.moves.push({ turn, side, move: taken.move, at: AT, clockMs: null });
    next = taken.next;
  }
  return next!;
}

function chooseMove(game: Game, call: Table & { turn: number }, position: Position, side: Side) {
  const legal = position.legalMoves[side];
  return legal && !call.fighters[side - 1]?.bot
    ? { giver: 'legalMoves', move: call.random.pick(legal) }
    : { giver: 'the bot', move: botMove(game, { ...call, view: viewIn(position, side), side }) };
}

function notationOf(game: Game, { rulesVersion, moves }: Table, result: Result): string | undefined {
  const match = { matchId: 'trial', names: ['One', 'Two'], startedAt: AT, clock: null } as const;
  const scoresheet = { ...match, moves: structuredClone(moves), result, endReason: 'rules' as const };
  return game.turns?.notation && writeNotation(game, { rulesVersion, scoresheet });
}

function bytesOf({ state, views }: Position): number {
  return Math.max(...[state, ...views].map((value) => Buffer.byteLength(JSON.stringify(value))));
}
