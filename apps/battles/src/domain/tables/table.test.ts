import { given } from '@duelog/event-store/testing';
import { defineGame, z } from '@duelog/game-kit';
import { install, MAX_TURNS } from '@duelog/game-kit/installed';
import { expect, test } from '@jest/globals';
import { started } from '../../testing/given.js';
import { clocksAt, deadlineOf, isOverdue } from './clocks.js';
import { enforceClock, offerDraw } from './endings.js';
import { tableStream } from './table.js';
import { makeMove, openTable } from './turns.js';

const endless = install(
  defineGame({
    id: 'endless',
    name: 'Endless',
    turns: {
      setup: () => 0,
      toMove: (count) => [(count % 2) + 1],
      move: z.null(),
      play: (count) => count + 1,
      result: () => null,
      view: (count) => count,
    },
  }),
);

const opening = (clock, toMove = [1], draws = true) =>
  openTable(started({ clock }), draws, { toMove, result: null }, 0).events;
const tableAfter = (...commits) => given(tableStream, 'match', ...commits);
const move = async (table, side, nowMs, playedMs = nowMs) =>
  (
    await makeMove(
      table,
      side - 1,
      endless,
      { side, turn: table.turn, move: null },
      nowMs,
      async () => playedMs,
    )
  ).events;
const underWay = (...commits) => ({ ...tableAfter(...commits), hasMoved: [true, true] });
const flagAt = async (table, nowMs) => (await enforceClock(table, nowMs, async (side) => 3 - side))[0]?.data;

test('only the clock of the side to move runs, and a move earns the increment', async () => {
  const opened = opening({ seconds: 60, increment: 2 });
  const table = tableAfter(opened, await move(tableAfter(opened), 1, 5_000));
  expect(clocksAt(table, 6_000)).toEqual([57_000, 59_000]);
  expect(clocksAt(table, 4_000)).toEqual([57_000, 60_000]);
});

test('the time that the game takes over a move is charged to nobody', async () => {
  const opened = opening({ seconds: 60 });
  expect(clocksAt(tableAfter(opened, await move(tableAfter(opened), 1, 5_000, 8_000)), 8_000)).toEqual([
    55_000, 60_000,
  ]);
});

test('one who never moves aborts the match, however short the clock', async () => {
  expect(await flagAt(tableAfter(opening({ seconds: 10 })), 10_000)).toMatchObject({
    abortReason: 'no_first_move',
  });
});

test('a clock for each move starts afresh with each turn', async () => {
  const opened = opening({ perMoveSeconds: 10 });
  expect(clocksAt(tableAfter(opened, await move(tableAfter(opened), 1, 9_000)), 9_000)).toEqual([
    10_000, 10_000,
  ]);
});

test('a move is in time until the millisecond at which the flag falls', async () => {
  const table = underWay(opening({ seconds: 10 }));
  expect([isOverdue(table, 9_999), await flagAt(table, 9_999)]).toEqual([false, undefined]);
  expect(isOverdue(table, 10_000)).toBe(true);
  expect(await flagAt(table, 10_000)).toMatchObject({ result: 2, endReason: 'time', tableMs: 10_000 });
});

test("each side's 30 seconds for its first move begin when it is first to move", async () => {
  const opened = opening({ seconds: 300 });
  const second = [opened, await move(tableAfter(opened), 1, 20_000)];
  expect(await flagAt(tableAfter(...second), 50_000)).toMatchObject({
    abortReason: 'no_first_move',
    tableMs: 50_000,
  });
  expect(deadlineOf(tableAfter(...second, await move(tableAfter(...second), 2, 40_000))).atMs).toBe(320_000);
});

test('two flags that fall together abort the match', async () => {
  expect(await flagAt(underWay(opening({ perMoveSeconds: 5 }, [1, 2])), 5_000)).toMatchObject({
    result: null,
    abortReason: 'timeout',
  });
});

test('a match cannot outlast the bound on turns', async () => {
  const lastTurn = async (draws) =>
    (await move({ ...tableAfter(opening(undefined, [1], draws)), turn: MAX_TURNS - 1 }, 1, 0)).at(-1).data;
  expect(await lastTurn(true)).toMatchObject({ result: 0, endReason: 'rules' });
  expect(await lastTurn(false)).toMatchObject({ abortReason: 'game_failed' });
});

test('offers are bounded, and need a game with draws', () => {
  const table = tableAfter(opening());
  expect(offerDraw({ ...table, offers: [100, 0] }, 1, [], 0).refused).toBe('too_many_updates');
  expect(offerDraw({ ...table, offers: [100, 0], drawOffer: 2 }, 1, [], 0)[0].data.result).toBe(0);
  expect(offerDraw(tableAfter(opening(undefined, [1], false)), 1, [], 0).refused).toBe('draw_not_allowed');
});
