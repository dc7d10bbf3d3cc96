import { expect, test } from '@jest/globals';
import { gist } from './testing/reading.js';

/** The rows are all of one day. */
const under = (header, rows, options?) =>
  gist([`Date,${header}`, ...rows.map((row) => `2024-03-09,${row}`)], options);

test.each([
  // Whose score is whose.
  ['Bea>Ana', 'Away,Score,Home,Score', 'Ana,1,Bea,3'],
  ['Ana>Bea', 'Black,Res,White,Res', 'Ana,1,Bea,0'],
  ['stop ambiguousSides', 'Black,White,Score 1,Score 2', 'Ana,Bea,1,0'],
  ['stop ambiguousSides', 'Away,Home,Result', 'Ana,Bea,Won'],
  ['Ana>Cid, stop whoseScore', 'Player,Opponent,Colour,Result', 'Ana,Bea,Black,1-0', 'Ana,Cid,White,1-0'],
  [
    'Ana>Bea, skip 3 doubles',
    'Player A,Player B,Player X,Player Y,Result',
    'Ana,,Bea,,3-1',
    'Ana,Cid,Bea,Dan,3-1',
  ],
  // Sets and games.
  ['Bea>Ana', 'P1,P2,Set 1,TB,Set 2,TB,Set 3', 'Ana,Bea,7-6,5,3-6,,2-6'],
  ['stop notAResult', 'P1,P2,Game 1,Game 2,Game 3', 'Ana,Bea,2,1,2'],
  ['stop notAResult, stop notAResult', 'P1,P2,Score', 'Ana,Bea,3 6 2 6', 'Ana,Bea,5 11 7 11 9 11'],
  ['Bea>Ana', 'P1,P2,Score', 'Ana,Bea,-9 7 -0 -12'],
  ['stop disagreement', 'Home player,Away player,Games,Score', 'Ana,Bea,5-11 5-11 5-11,1-1'],
  ['stop unfinished', 'P1,P2,Score,Notes', 'Ana,Bea,6-3 2-1,Ana retired'],
  // Draws.
  ['Ana=Bea, warn shootOut', 'Home,Away,Score', 'Ana,Bea,1–1 (a.e.t.) (4–2 p)'],
  ['Ana=Bea, Ana=Cid, stop disagreement', 'Winner,Loser,Score', 'Ana,Bea,draw', 'Ana,Cid,½-½', 'Ana,Dan,2-2'],
  ['Ana=Bea, Ana>Bea, warn zeroWinner', 'P1,P2,Winner', 'Ana,Bea,0', 'Ana,Bea,1'],
  ['Ana>Bea, Ana=Cid, warn nilNil', 'White,Black,Result', 'Ana,Bea,2-0', 'Ana,Cid,0-0'],
  // Rows that may be no game.
  ['Ana>Bea, warn doubtfulNote', 'Home,Away,Result,Notes', 'Ana,Bea,3-0,Postponed - played on Monday'],
  ['skip 2 noGame, skip 3 noGame', 'Home,Away,Result', 'Ana,Bea,2-1 (abandoned)', 'Ana,Bea,1-0 (F)'],
  [
    'skip 2 noGame, skip 3 noGame',
    'Home,Away,Result,Notes',
    'Ana,Bea,0-0,Postponed - rain',
    'Ana,Bea,1-0,Won by default',
  ],
  ['Ana>Bea, warn doubtfulNote', 'Home,Away,Result,Notes', 'Ana,Bea,3-0,Bea did not show'],
  ['Ana>Bea', 'White,Black,Result,Termination', 'Ana,Bea,1-0,Ana won - game abandoned'],
  [
    'Ana>Bea, Ana>Bea, Ana>Cid, warn partlyMirrored',
    'Player,Opponent,Result',
    'Ana,Bea,W',
    'Bea,Ana,L',
    'Ana,Cid,W',
  ],
])('gives %s under %s', async (expected, header, ...rows) => {
  // While a whole column is in doubt, what its rows gave is of no account.
  const said = await under(header, rows);
  expect(said.replace(/.*(?=stop ambiguous)/, '')).toBe(expected);
});

test('scores that are headed alike follow the players that were chosen', async () => {
  const columns = { player1: 'Away', player2: 'Home' };
  expect(await under('Home,Score,Score,Away', ['Ana,3,1,Bea'], { columns })).toBe('Ana>Bea');
});

test('an outcome that was chosen is not held against the games', async () => {
  const columns = { result: 'Result' };
  expect(await under('P1,P2,Result,Score', ['Ana,Bea,0-2,6-3 6-4'], { columns })).toBe('Bea>Ana');
});

test("a bye's lone 0 casts no doubt on the other rows", async () =>
  expect(await under('White,Black,Result', ['Ana,Bea,1 - 0', 'Cid,not paired,0'])).not.toContain('stop'));
