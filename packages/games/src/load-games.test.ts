import { afterEach, expect, test } from '@jest/globals';
import { loadGames } from './load-games.js';
import { scratchFiles } from './testing/scratch-files.js';

const write = scratchFiles();
const open = [];
afterEach(() => open.splice(0).forEach((games) => games.close()));

async function load(settings, warn) {
  open.push(
    await loadGames(
      { DUELOG_GAMES: [], DUELOG_GAME_MS: 1_000, DUELOG_GAME_MEGABYTES: 256, ...settings },
      warn,
    ),
  );
  return open.at(-1);
}

const idsOf = (registry) => registry.all().map(({ id }) => id);
const defined = (id) => JSON.stringify({ id, name: id, rulesVersion: 1, draws: true, results: 'players' });

test('five games are built in', async () => {
  expect(idsOf(await load())).toEqual(['classic', 'stefamon', 'jedi-vs-sith', 'stefamon-live', 'live-chess']);
});

test.each(['stefamon-live', 'live-chess'])("an operator's %s replaces the built-in one", async (id) => {
  const games = await load({ DUELOG_GAMES: [write('own.json', JSON.stringify([{ id, name: 'Ours' }]))] });
  expect(games.all()).toHaveLength(5);
  expect(games.find(id)).toMatchObject({ name: 'Ours', kind: 'reported', pools: [] });
});

test('a module exports games by default, by name or in a list, among other things', async () => {
  const file = write(
    'many.mjs',
    `export const go = ${defined('go')};
     export default go;
     export const more = [${defined('darts')}, ${defined('pool')}];
     export const cards = [{ id: 'ace', name: 'Ace' }, null];`,
  );
  expect(
    idsOf(await load({ DUELOG_GAMES: [file] }))
      .slice(5)
      .sort(),
  ).toEqual(['darts', 'go', 'pool']);
});

test('a JSON file defines reported games', async () => {
  const chess = { id: 'chess', name: 'Chess', results: 'referee', draws: false, matchSeconds: 7200 };
  const registry = await load({ DUELOG_GAMES: [write('club.json', `\ufeff${JSON.stringify([chess])}`)] });
  expect(registry.find('chess')).toMatchObject({ ...chess, rulesVersion: 1 });
});

test('a JSON file gives its games pools, but a pool cannot call a bot that is not there', async () => {
  const loadWith = (pool) =>
    load({ DUELOG_GAMES: [write('pools.json', JSON.stringify([{ id: 'go', name: 'Go', pools: [pool] }]))] });
  expect((await loadWith({ id: 'friendly', ranked: false })).find('go').pools).toEqual([
    { id: 'friendly', ranked: false, clock: null, botAfterSeconds: null },
  ]);
  await expect(loadWith({ id: 'a', ranked: 'no' })).rejects.toThrow('game 1, "pools.0.ranked"');
  await expect(loadWith({ id: 'a', botAfterSeconds: 5 })).rejects.toThrow('botAfterSeconds needs a bot');
});

test('a game cannot take its profile from one that has none', async () => {
  const file = write('orphan.mjs', `export default { ...${defined('go')}, profileFrom: 'classic' };`);
  await expect(load({ DUELOG_GAMES: [file] })).rejects.toThrow('"go" takes its profile from "classic"');
});

test("a built-in game's bot answers from its own process", async () => {
  const view = { fen: 'k7/8/1K6/8/8/8/8/7R w - - 0 1' };
  const chess = (await load()).find('live-chess');
  expect(await chess.run('botMove', { rulesVersion: 1, seed: '1', turn: 0, side: 1, view })).toBe('Rh8#');
});

test.each([
  ['taken.json', '[{"id":"classic","name":"C"}]', 'the id "classic" is taken by a game in Duelog itself'],
  ['twice.json', '[{"id":"go","name":"Go"},{"id":"go","name":"Go"}]', 'the id "go" is taken'],
  ['overall.json', '[{"id":"overall","name":"All"}]', 'names the board of all games'],
  ['typo.json', '[{"id":"go","name":"Go","draw":false}]', 'game 1: Unrecognized key: "draw"'],
  ['single.json', '{"id":"go","name":"Go"}', 'expected a list'],
  ['broken.json', '[{"id":"go"\n"name":"Go"}]', 'not valid JSON on line 2'],
  ['bare.mjs', 'export default { id: "go", name: "Go" };', 'it exports no game'],
  ['throws.mjs', 'throw new Error("no dice");', 'no dice'],
  ['greedy.mjs', 'for (const kept = []; ; ) kept.push(Buffer.alloc(2 ** 20, 1));', 'it took over 256 MB'],
  ['exits.mjs', 'process.exit(3);', 'its process ended with code 3'],
  ['syntax.mjs', 'export default {', 'SyntaxError'],
])('%s stops start-up, naming the variable, the file and the cause', async (name, content, cause) => {
  const file = write(name, content);
  const loading = load({ DUELOG_GAMES: [file] });
  await expect(loading).rejects.toThrow(`DUELOG_GAMES: ${file}: `);
  await expect(loading).rejects.toThrow(cause);
});

test('a missing file stops start-up', async () => {
  await expect(load({ DUELOG_GAMES: ['absent.js'] })).rejects.toThrow(
    'DUELOG_GAMES: absent.js: there is no such',
  );
  await expect(load({ DUELOG_STEFAMON_CATALOGUE: 'absent.csv' })).rejects.toThrow(
    'DUELOG_STEFAMON_CATALOGUE: absent.csv: there is no such',
  );
});

test("the operator's catalogue replaces the built-in one", async () => {
  const file = write(
    'own.csv',
    'id,name,life,attack,defense,intelligence,power,speed\n7,Ash,40,83,87,30,37,72',
  );
  const games = await load({ DUELOG_STEFAMON_CATALOGUE: file });
  expect(games.find('stefamon').catalogue).toMatchObject([{ id: '7', name: 'Ash', price: '58.17' }]);
  const botLoadout = await games.find('stefamon-live').run('botLoadout', { seed: '1' });
  expect(botLoadout).toMatchObject({ team: [{ name: 'Ash' }] });
});

test('games that are not enabled are hidden, and an unknown one is an error', async () => {
  expect(idsOf(await load({ DUELOG_GAMES_ENABLED: ['stefamon'] }))).toEqual(['stefamon']);
  await expect(load({ DUELOG_GAMES_ENABLED: ['chess'] })).rejects.toThrow(
    'DUELOG_GAMES_ENABLED: there is no game "chess". The games are classic, stefamon, jedi-vs-sith, stefamon-live, live-chess.',
  );
});

test('a game is not offered without the game whose profile it needs', async () => {
  await expect(load({ DUELOG_GAMES_ENABLED: ['stefamon-live'] })).rejects.toThrow(
    'a profile from stefamon. List that game too.',
  );
});

test('a game with an unknown field loads with a warning, and the built-in games have none', async () => {
  const file = write('typo.mjs', `export default { ...${defined('go')}, draw: false };`);
  const warnings = [];
  const registry = await load({ DUELOG_GAMES: [file] }, (message) => warnings.push(message));
  expect(registry.all().map((game) => game.unknownFields.length)).toEqual([0, 0, 0, 0, 0, 1]);
  expect(warnings).toEqual([
    `${file}: in the game "go", "draw" is not a known field (did you mean "draws"?). It is ignored.`,
  ]);
});
