import { describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { bidding, counting, hosted } from '../testing/hosted.js';
import { viewIn } from './position.js';
import { botMove, flagResult, replayTurn, setUp, takeMove, writeNotation } from './turn.jobs.js';

const fighters = [1, 2].map((level) => ({ loadout: { level }, bot: false }));
const sitting = { rulesVersion: 1, seed: 'ab', fighters };
const opening = { ...sitting, turn: 0, state: counting.setup(), side: 1, sealed: {} };
const take = (game, move, call) => takeMove(game, { ...opening, move, ...call });

describe('a position', () => {
  test('holds all that a table shows, and one view if all are alike', () => {
    const state = { total: 0, next: 1 };
    expect(setUp(hosted({ claimsDraw: (_state, side) => side === 2 }), sitting)).toEqual({
      state,
      result: null,
      toMove: [1],
      views: [state],
      legalMoves: { 1: [1, 2] },
      claims: [2],
    });
  });

  test("gives each viewer its own view, and lists a side's moves from that side's", () => {
    const turns = {
      ...bidding,
      view: (_state, viewer) => ({ viewer }),
      legalMoves: ({ viewer }) => [viewer],
    };
    const position = setUp(hosted(turns), sitting);
    expect([null, 1, 2].map((viewer) => viewIn(position, viewer).viewer)).toEqual([null, 1, 2]);
    expect(position.legalMoves).toEqual({ 1: [1], 2: [2] });
  });

  test('has nobody to move and nothing to claim once there is a result', () => {
    const { next } = take(hosted({ claimsDraw: () => true }), 2, { state: { total: 3, next: 1 } });
    expect([next.result, next.toMove, next.legalMoves, next.claims]).toEqual([1, [], {}, []]);
  });

  test.each([
    ['setup must return the state', { setup: () => undefined }],
    ['already over', { result: () => 1 }],
    ['gave the result 0', { result: () => 0 }],
    ['toMove gave []', { toMove: () => [] }],
    ['toMove gave [1,1]', { toMove: () => [1, 1] }],
    ['toMove gave 1', { toMove: () => 1 }],
    ['at least one move for side 1', { legalMoves: () => [] }],
    ['forbidden name', { setup: () => ({ $where: 1 }) }],
  ])('is not made of rules that break the contract: %s', (cause, turns) => {
    expect(() => setUp(hosted(turns, { draws: false }), sitting)).toThrow(cause);
  });
});

describe('a move', () => {
  test('is stored as its schema reads it, and plays the turn', () => {
    expect(take(hosted({ move: z.coerce.number() }), '2')).toMatchObject({
      move: 2,
      next: { state: { total: 2 }, toMove: [2] },
    });
  });

  test('that is malformed names the field', () => {
    expect(take(hosted(), 'two')).toMatchObject({ refused: 'invalid_request', errors: [{ path: 'move' }] });
  });

  test('must be listed, unless the game has refuse or lists none', () => {
    const refuse = (_state, _side, move) => move > 3 && 'Too many.';
    expect(take(hosted(), 3)).toMatchObject({ refused: 'illegal_move' });
    expect(take(hosted({ refuse }), 3)).toMatchObject({ move: 3 });
    expect(take(hosted({ refuse }), 4)).toEqual({ refused: 'illegal_move', detail: 'Too many.' });
    expect(take(hosted({ legalMoves: undefined }), 4)).toMatchObject({ move: 4 });
  });

  test('waits for the other side when both choose at once', () => {
    const [game, state] = [hosted(bidding), bidding.setup()];
    expect(take(game, 3, { state, side: 2, sealed: null })).toEqual({ move: 3, next: null });
    expect(take(game, 1, { state, sealed: { 2: 3 } }).next.result).toBe(2);
  });

  test('leaves the stored state alone, whatever the rules do to theirs', () => {
    const spoil = (state) => Object.assign(state, { total: state.total + 1 });
    const state = counting.setup();
    const { next } = take(hosted({ refuse: (given) => void spoil(given), play: spoil, view: spoil }), 1, {
      state,
    });
    expect([state.total, next.state.total]).toEqual([0, 1]);
  });

  test('is judged again in a replay', () => {
    expect(replayTurn(hosted(), { ...opening, moves: { 1: 2 } })).toEqual(take(hosted(), 2).next);
    expect(() => replayTurn(hosted(), { ...opening, moves: { 1: 3 } })).toThrow(
      'side 1 in turn 0 is illegal',
    );
  });
});

test('the set-up, each turn and the bot have generators of their own, which the seed fixes', () => {
  const draw = (...given) => given.at(-1).int(0, 1e9);
  const game = hosted({ ...bidding, setup: draw, play: draw, bot: draw, result: () => null });
  const draws = (seed) => [
    setUp(game, { ...sitting, seed }).state,
    ...[0, 1].map((turn) => take(game, 1, { seed, turn }).next.state),
    ...[0, 1].map((turn) => botMove(game, { ...opening, seed, turn, view: null })),
  ];
  expect(draws('ab')).toEqual(draws('ab'));
  expect(new Set([...draws('ab'), ...draws('ac')]).size).toBe(10);
});

test('a flag loses, unless the game says otherwise', () => {
  expect([1, 2].map((side) => flagResult(hosted(), { ...opening, side }))).toEqual([2, 1]);
  expect(flagResult(hosted({ flagResult: () => 0 }), opening)).toBe(0);
  expect(() => flagResult(hosted({ flagResult: () => 0 }, { draws: false }), opening)).toThrow('flagResult');
});

test('a table is played and written by the rules version that it began under', () => {
  const notation = (text) => ({ mediaTypes: ['text/plain'], write: () => text });
  const game = hosted(
    { legalMoves: () => [3], notation: notation('new') },
    { rulesVersion: 2, earlierRules: { 1: { turns: { ...counting, notation: notation('old') } } } },
  );
  expect([1, 2].map((rulesVersion) => take(game, 3, { rulesVersion }).move)).toEqual([undefined, 3]);
  expect([1, 2].map((rulesVersion) => writeNotation(game, { rulesVersion }))).toEqual(['old', 'new']);
  expect(() => take(game, 3, { rulesVersion: 3 })).toThrow('no turns under rules 3');
});
