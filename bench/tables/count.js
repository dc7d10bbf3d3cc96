import { defineGame, z } from 'duelog/game-kit';

/** The least that a game can be: each side in turn adds one to a number. It never ends by itself. */
export default defineGame({
  id: 'count',
  name: 'Count',
  draws: true,
  pools: [{ id: 'standard', clock: { seconds: 3_600 } }],
  turns: {
    setup: () => ({ count: 0 }),
    toMove: ({ count }) => [(count % 2) + 1],
    move: z.literal(1),
    play: ({ count }) => ({ count: count + 1 }),
    result: () => null,
    view: (state) => state,
  },
});
