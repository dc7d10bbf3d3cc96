// `tsc` checks this file, and nothing runs it. Types must flow from `setup`, `move` and `view` with no annotation.
import { defineAction, defineGame, type Game, type Random, type Side, z } from 'duelog/game-kit';

type Same<One, Other> = 0 extends 1 & One ? false : [One, Other] extends [Other, One] ? true : false;
/** Compiles only if the value has exactly this type. */
declare function typeOf<Actual>(value: Actual): {
  is<Expected>(...proof: Same<Actual, Expected> extends true ? [] : [never]): void;
};

type State = { total: number; secret: string };
type Move = { add: number };
type View = { total: number; viewer: Side | null };

export const game: Game = defineGame({
  id: 'count',
  name: 'Count',
  turns: {
    setup: (_fighters, random) => ({ total: random.int(0, 3), secret: 'x' }),
    move: z.object({ add: z.int() }),
    toMove(state) {
      typeOf(state).is<State>();
      return [1];
    },
    refuse(state, _side, move) {
      typeOf(state).is<State>();
      typeOf(move).is<Move>();
      return move.add > 2 && 'Too many.';
    },
    play(state, moves) {
      typeOf(moves[1]).is<Move | undefined>();
      return { ...state, total: state.total + (moves[1]?.add ?? 0) };
    },
    result: (state) => (state.total > 9 ? 1 : null),
    view: (state, viewer) => ({ total: state.total, viewer }),
    legalMoves(view) {
      typeOf(view).is<View>();
      return [{ add: 1 }];
    },
    bot(view) {
      typeOf(view).is<View>();
      return { add: 1 };
    },
    notation: {
      mediaTypes: ['text/plain'],
      write({ moves }) {
        typeOf(moves[0]!.move).is<Move>();
        return '';
      },
    },
  },
});

defineGame({
  id: 'wrong',
  name: 'Wrong',
  turns: {
    setup: () => ({ total: 0 }),
    move: z.int(),
    // @ts-expect-error There is no third side.
    toMove: () => [3],
    // @ts-expect-error It must give a state.
    play: (state) => ({ sum: state.total }),
    result: () => null,
    view: (state) => state,
    // @ts-expect-error It must give a move.
    bot: () => 'one',
  },
});

defineAction({
  input: z.object({}),
  run(_profile, _input, _nowMs, random) {
    typeOf(random).is<Random>();
    return { profile: {} };
  },
});
