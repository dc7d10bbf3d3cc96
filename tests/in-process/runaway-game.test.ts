import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { fixture } from '../support/fixture-games.js';
import { trainer } from '../support/game-players.js';
import { runCommand } from '../support/run-command.js';
import { startInProcess } from '../support/start-in-process.js';

let stack;
let api;

beforeAll(async () => {
  stack = await startInProcess({
    DUELOG_GAMES: fixture('runaway-game.js'),
    DUELOG_GAME_MS: '200',
    DUELOG_LOG_LEVEL: 'silent',
  });
  api = connect(stack);
});
afterAll(() => stack?.stop());

const choose = (player, loops) => player.post('/me/games/runaway/actions/choose', { loops });

async function battleThatLoopsIn(name) {
  const player = await trainer(api, 1);
  await bodyOf(choose(player, name), 200);
  return { player, match: await bodyOf(player.post('/matches', { game: 'runaway', bot: true }), 201) };
}

test.each(['resolve', 'rewards'])('a loop in %s aborts the match, and other games play on', async (name) => {
  const { player, match } = await battleThatLoopsIn(name);
  expect(match).toMatchObject({ status: 'aborted', abortReason: 'game_failed' });
  expect(await bodyOf(player.post('/matches', { game: 'stefamon', bot: true }), 201)).toMatchObject({
    status: 'ended',
  });
});

test('the status names the game and the cause, and Duelog stays ready', async () => {
  const { code, stdout } = await runCommand(['status'], stack.env);
  expect(stdout).toMatch(/The game runaway last failed at .*, in resolve: it ran for over 200 ms/);
  expect([code, (await api.anyone.get('/health/ready')).status]).toEqual([0, 200]);
});

test.each(['input', 'run', 'loadout'])("a loop in an action's %s changes nothing", async (name) => {
  const player = await api.player();
  await bodyOf(choose(player, 'nothing'), 200);
  expect(await outcomeOf(choose(player, name))).toBe('409 game_failed');
  expect(await player.read('/me/games/runaway')).toEqual({ loops: 'nothing' });
});

test('a loop in applyReward still pays the coins', async () => {
  const { player } = await battleThatLoopsIn('applyReward');
  expect((await player.read('/me/ledger')).items[0]).toMatchObject({ reason: 'reward', amount: '1.00' });
});

test('a loop in describe leaves plain sentences', async () => {
  const { player, match } = await battleThatLoopsIn('describe');
  expect(match.log[0].text).toBe(`${player.nickname}: win.`);
});

test('a loop in present hides only that game', async () => {
  const { player } = await battleThatLoopsIn('present');
  expect(await outcomeOf(player.get('/me/games/runaway'))).toBe('409 game_failed');
  expect((await player.read('/me/games')).items.map(({ game }) => game)).toEqual(['stefamon']);
});
