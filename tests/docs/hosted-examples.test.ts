import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { checkGame, createRandom } from 'duelog/game-kit';
import connectFour from '../../examples/connect-four/connect-four.js';
import sevenTricks from '../../examples/seven-tricks/seven-tricks.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const [FOUR, TRICKS] = ['connect-four', 'seven-tricks'].map((id) => read(`examples/${id}/${id}.js`));

test.each([connectFour, sevenTricks])('$id passes the checks for games', (game) => {
  const findings = checkGame(game, { rounds: 12, timeLimitMs: 60_000 });
  expect(findings).toMatchObject(Array(5).fill({ passed: true }));
});

test('Connect Four takes under 80 lines', () => {
  expect(FOUR.split('\n').length).toBeLessThan(80);
});

test.each([
  ['across', '0011332', 1],
  ['up', '01010121', 2],
  ['rising', '01122323353', 1],
  ['falling', '65544343313', 1],
  ['nowhere on a full board', '010101101010232323323232454545545454666666', 0],
])('four discs connect %s', (_, columns, result) => {
  const { turns } = connectFour;
  const end = [...columns].reduce((state, column) => {
    expect(turns.result(state)).toBeNull();
    return turns.play(state, { [state.next]: Number(column) });
  }, turns.setup());
  expect(turns.result(end)).toBe(result);
});

test('a hand of Seven Tricks shows to its side alone', () => {
  const state = sevenTricks.turns.setup([], createRandom('1'));
  const cardsSeenBy = (viewer) =>
    JSON.stringify(sevenTricks.turns.view(state, viewer)).match(/\b\w[CDHS]\b/g);
  expect([1, 2, null].map(cardsSeenBy)).toEqual([state.hands[1], state.hands[2], null]);
});

test('the guide quotes the examples as they are', () => {
  const [walkThrough] = read('docs/write-a-hosted-game.md').split('## Profiles');
  const quotes = [...walkThrough.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const unindented = (code) => code.replace(/^ +/gm, '');
  expect(quotes).toHaveLength(2);
  for (const quote of quotes) expect(unindented(FOUR + TRICKS)).toContain(unindented(quote));
});
