import { expect, test } from '@jest/globals';
import { matchAfter, started } from '../testing/given.js';

test('a match keeps its terms and nothing else of its start, even a name from a later release', () => {
  const { countsAsRepeat, ...terms } = started({ startedBy: 'tournament' });
  const match = matchAfter({ type: 'MatchOpened', data: { ...terms, draws: true, results: 'players' } });
  expect(match.terms).toEqual({
    ...terms,
    sides: ['ann', 'bob'].map((playerId) => ({ playerId, profileId: null })),
  });
});
