import { hash } from 'node:crypto';
import {
  type Commit,
  type EventData,
  hashSeed,
  type MovesEvent,
  type Pair,
  type Side,
} from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';
import type { Moves } from '@duelog/game-kit';
import { clocksAt, startingClocks } from './clocks.js';

export type Ending = Pick<EventData<'TableEnded'>, 'result' | 'endReason' | 'abortReason'>;

/** Where a hosted match stands. The game's own state is not here, but with the commit at `positionAt`. */
export interface Table {
  terms: EventData<'TableOpened'>;
  turn: number;
  turnBeganMs: number;
  positionAt: number;
  /** The sides that have yet to move in this turn. */
  toMove: Side[];
  /** The moves of this turn so far, as JSON. */
  sealed: Moves<string>;
  hasMoved: Pair<boolean>;
  /** As they stood when the turn began, or when that side moved. */
  clocks: Pair<number> | null;
  drawOffer: Side | null;
  offers: Pair<number>;
  /** Of every completed turn's moves. */
  movesHash: string;
  changedMs: number;
  ending: Ending | null;
}

/** Null until the table is opened. */
export const tableStream: Stream<Table | null, MovesEvent> = {
  name: 'table',
  shape: 1,
  idsOf: ({ data }) => [data.matchId],
  initial: () => null,
  evolve: (table, event, commit) =>
    event.type === 'TableOpened' ? opened(event.data) : table && evolve(table, event, commit),
};

export function sideOf({ terms: { playerIds } }: Table, playerId: string | null): Side | undefined {
  return playerIds[0] === playerId ? 1 : playerIds[1] === playerId ? 2 : undefined;
}

export function otherSide(side: Side): Side {
  return side === 1 ? 2 : 1;
}

export function ofSide<Item>(pair: Pair<Item>, side: Side): Item {
  return pair[side === 1 ? 0 : 1];
}

/** A chain, so that a turn costs the same however many came before it. */
export function hashTurn(before: string, moves: Moves<string>): string {
  return hash('sha256', `${before}\n${moves[1] ?? ''}\n${moves[2] ?? ''}`);
}

export function parsedMoves(moves: Moves<string>): Moves<unknown> {
  return Object.fromEntries(Object.entries(moves).map(([side, json]) => [side, JSON.parse(json)]));
}

export function opened(terms: Table['terms']): Table {
  return {
    terms,
    turn: 0,
    turnBeganMs: terms.tableMs,
    positionAt: 0,
    toMove: [],
    sealed: {},
    hasMoved: [false, false],
    clocks: startingClocks(terms.clock),
    drawOffer: null,
    offers: [0, 0],
    movesHash: hashSeed(terms.seed),
    changedMs: terms.tableMs,
    ending: null,
  };
}

export function evolve(
  before: Table,
  { type, data }: MovesEvent,
  { position }: Pick<Commit, 'position'>,
): Table {
  const table = { ...before, changedMs: data.tableMs };
  switch (type) {
    case 'TableOpened':
      return table;
    case 'TurnBegan': {
      const { clock } = table.terms;
      return {
        ...table,
        turn: data.turn,
        turnBeganMs: data.tableMs,
        positionAt: position,
        toMove: data.toMove,
        sealed: {},
        clocks: clock && 'perMoveSeconds' in clock ? startingClocks(clock) : table.clocks,
        movesHash: data.turn === 0 ? table.movesHash : hashTurn(table.movesHash, table.sealed),
      };
    }
    case 'MoveMade':
      return {
        ...table,
        toMove: table.toMove.filter((side) => side !== data.side),
        sealed: { ...table.sealed, [data.side]: data.move },
        hasMoved: withSide(table.hasMoved, data.side, true),
        clocks: table.clocks && withSide(table.clocks, data.side, data.clockMs ?? 0),
        drawOffer: table.drawOffer === data.side ? data.side : null,
      };
    case 'DrawOffered':
      return {
        ...table,
        drawOffer: data.side,
        offers: withSide(table.offers, data.side, ofSide(table.offers, data.side) + 1),
      };
    case 'DrawDeclined':
      return { ...table, drawOffer: null };
    case 'TableEnded': {
      const { result, endReason, abortReason } = data;
      return {
        ...table,
        toMove: [],
        clocks: clocksAt(table, data.tableMs),
        drawOffer: null,
        ending: { result, endReason, abortReason },
      };
    }
  }
}

function withSide<Item>([first, second]: Pair<Item>, side: Side, item: Item): Pair<Item> {
  return side === 1 ? [item, second] : [first, item];
}
