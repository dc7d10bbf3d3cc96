import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { liveChess } from './live-chess.js';

const { turns } = liveChess;
const RESULTS = { '1-0': 1, '0-1': 2, '1/2-1/2': 0 };

const games = readFileSync(
  new URL('../../../../tests/fixtures/lichess-100-games.pgn', import.meta.url),
  'utf8',
)
  .split(/^(?=\[Event )/m)
  .map((text) => {
    const words = text.replace(/\{[^}]*\}|^\[.*|\d+\.+|[?!]/gm, ' ').match(/\S+/g);
    return { result: RESULTS[words.pop()], moves: words };
  });

test('100 games from Lichess replay, and the rules end just those that ended on the board', () => {
  const endings = {};
  for (const { moves, result } of games) {
    let state = turns.setup();
    for (const move of moves) {
      const [side] = turns.toMove(state);
      const fault = turns.result(state) !== null ? 'It is over.' : turns.refuse(state, side, move);
      if (fault) throw new Error(`${move} in ${state.fen}: ${fault}`);
      state = turns.play(state, { [side]: move });
    }
    if (state.ending) expect(turns.result(state)).toBe(result);
    endings[state.ending] = (endings[state.ending] ?? 0) + 1;
  }
  expect(games.flatMap(({ moves }) => moves)).toHaveLength(6_193);
  expect(endings).toEqual({ checkmate: 30, insufficient_material: 1, null: 69 });
});
