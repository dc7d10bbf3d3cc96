import { expect, test } from '@jest/globals';
import { bodyOf, connect } from '../support/api.js';
import { drawResults, tallyOf } from '../support/drawn-results.js';
import { sharedDuelog } from '../support/index.js';

const TEAMS = 12;
const CHEAT = 3;

const api = connect(sharedDuelog());
const results = drawResults({ teams: TEAMS, matches: 80, seed: 1957 });

async function recordCup(game, rows) {
  const teams = await api.members(TEAMS);
  for (const { home, away, result, playedAt } of rows) {
    await api.record(teams[home], teams[away], result, game, { playedAt });
  }
  return teams;
}

/** The board by rating, in the order of the teams' numbers. */
async function tableOf(game, teams) {
  const rows = await api.anyone.readAll(`/leaderboards/${game}?by=rating`, 5);
  return teams.map(({ id }) => {
    const { player, ...figures } = rows.find((row) => row.player.id === id) ?? {};
    return figures;
  });
}

test('voiding a team gives the board of a cup that it never entered, and a reader sees no error', async () => {
  const clean = results.filter(({ home, away }) => home !== CHEAT && away !== CHEAT);
  const [teams, cleanTeams] = await Promise.all([recordCup('cup', results), recordCup('clean-cup', clean)]);
  expect(await tableOf('cup', teams)).toMatchObject(teams.map((_, team) => tallyOf(team, results)));
  const readBoard = async () => JSON.stringify(await bodyOf(api.anyone.get('/leaderboards/cup?by=rating')));

  const seen = [await readBoard()];
  let rebuilding = true;
  const reader = async () => {
    while (rebuilding) {
      const board = await readBoard();
      if (board !== seen.at(-1)) seen.push(board);
    }
  };
  const voiding = api.rebuilt(
    api.admin.post('/admin/voids', { player: teams[CHEAT].id, reason: 'Cheating' }),
  );
  const [{ voided }] = await Promise.all([voiding.finally(() => (rebuilding = false)), reader()]);

  expect(voided).toBe(results.length - clean.length);
  expect(await tableOf('cup', teams)).toEqual(await tableOf('clean-cup', cleanTeams));
  // The old board, then the new: nothing half built, and no going back.
  expect([[], [await readBoard()]]).toContainEqual(seen.slice(1));
});
