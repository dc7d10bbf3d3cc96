import { type EventData, type MovesEvent, type Refusal, refuse, type Side } from '@duelog/contracts';
import type { Decision } from '@duelog/event-store';
import { type InstalledGame, MAX_TURNS, type Position } from '@duelog/game-kit/installed';
import { clockAfterMove, deadlineOf } from './clocks.js';
import { abortTable, endTable, tableOver } from './endings.js';
import { evolve, opened, parsedMoves, sideOf, type Table } from './table.js';

export interface Move {
  side: Side;
  turn: number;
  move: unknown;
}

/** Finds the commit with which a turn began. */
export const turnKey = (matchId: string, turn: number) => `turn/${matchId}/${turn}`;

/** Finds a player's move in a turn. `playerId` is null for the bot. */
export const moveKey = (matchId: string, turn: number, playerId: string | null) =>
  `move/${matchId}/${turn}/${playerId ?? 'bot'}`;

export function sittingOf({ terms: { rulesVersion, seed, seedAlgorithm } }: Pick<Table, 'terms'>) {
  return { rulesVersion, seed, seedAlgorithm };
}

/** MatchStarted's `expiresAt` ends no table. It says how long the game's matches may wait. */
export function openTable(
  started: EventData<'MatchStarted'>,
  draws: boolean,
  position: Position,
  nowMs: number,
): Decision<MovesEvent> {
  const { matchId, game, rulesVersion, sides, seed, seedAlgorithm, clock = null } = started;
  const terms: Table['terms'] = {
    matchId,
    tableMs: nowMs,
    game,
    rulesVersion,
    playerIds: [sides[0].playerId, sides[1].playerId],
    seed,
    seedAlgorithm,
    draws,
    clock,
    silenceMs: Date.parse(started.expiresAt) - Date.parse(started.startedAt),
  };
  return beginTurn({ type: 'TableOpened', data: terms }, opened(terms), 0, position, nowMs);
}

export function obstacleTo(table: Table, { side, turn }: Move): Refusal | undefined {
  if (table.ending) return tableOver();
  if (turn !== table.turn)
    return refuse('stale_turn', `The table is at turn ${table.turn}, not ${turn}. Get it again.`);
  return table.toMove.includes(side)
    ? undefined
    : refuse('not_your_turn', 'It is not your move. Wait for the other side.');
}

/**
 * A move is sealed until every side has made its own. The last one plays the turn, and the next begins only then, so
 * that the game's own time is charged to nobody. Rejects if the game fails.
 */
export async function makeMove(
  table: Table,
  state: unknown,
  game: InstalledGame,
  given: Move,
  arrivedMs: number,
  readTime: () => Promise<number>,
): Promise<Decision<MovesEvent> | Refusal> {
  const { side, turn } = given;
  const sealed = table.toMove.length === 1 ? parsedMoves(table.sealed) : null;
  const taken = await game.run('takeMove', { state, sealed, ...sittingOf(table), ...given });
  if ('refused' in taken) return taken;
  const made: MovesEvent = {
    type: 'MoveMade',
    data: {
      matchId: table.terms.matchId,
      tableMs: arrivedMs,
      turn,
      side,
      move: JSON.stringify(taken.move),
      clockMs: clockAfterMove(table, side, arrivedMs),
    },
  };
  if (!taken.next) return { events: [made] };
  return beginTurn(made, after(table, made), turn + 1, taken.next, await readTime());
}

function beginTurn(
  cause: MovesEvent,
  table: Table,
  turn: number,
  position: Position,
  tableMs: number,
): Decision<MovesEvent> {
  const { matchId } = cause.data;
  const ending = endingBy(position, table, turn, tableMs);
  const facts = { matchId, tableMs, turn, toMove: ending.length > 0 ? [] : position.toMove };
  const begun = after(table, { type: 'TurnBegan', data: { dueMs: null, ...facts } });
  const isBotsMove = facts.toMove.some((side) => side === sideOf(table, null));
  const dueMs = isBotsMove ? tableMs : (deadlineOf(begun)?.atMs ?? null);
  return {
    events: [cause, { type: 'TurnBegan', data: { dueMs, ...facts } }, ...ending],
    keys: [turnKey(matchId, turn)],
    attachment: position,
  };
}

function endingBy({ result }: Position, table: Table, turn: number, nowMs: number): MovesEvent[] {
  if (result !== null) return [endTable(table, result, 'rules', nowMs)];
  if (turn < MAX_TURNS) return [];
  return [table.terms.draws ? endTable(table, 0, 'rules', nowMs) : abortTable(table, 'game_failed', nowMs)];
}

const after = (table: Table, event: MovesEvent) => evolve(table, event, { position: 0 });
