import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuelogError } from '@duelog/client';
import { afterAll, beforeEach, expect, jest, test } from '@jest/globals';
import { describe } from '../commands/import.command.js';
import { importResults } from './import-results.js';

const folder = mkdtempSync(join(tmpdir(), 'duelog-test-'));
const SEASON = ['2024-03-02,Ana,Rui,1-0', '2024-03-09,Eva,Rui,1-0', '2024-03-16,Ana,Eva,1-0'];
let ids, banned, matches;

beforeEach(() => {
  [ids, banned, matches] = [new Map(), new Set(), new Map()];
  jest.spyOn(console, 'error').mockImplementation(() => {});
});
afterAll(() => {
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

function fail(status, code, detail = code) {
  throw new DuelogError({ status, code, detail });
}

/** As much of the API as an import uses. */
const duelog = {
  each: (route, { player } = {}) =>
    route === 'listGames'
      ? [{ id: 'chess', name: 'Chess', draws: true }]
      : [...matches.values()].filter(({ players }) => players.includes(player)),
  getPlayer: async ({ player }) => ({ id: ids.get(player) ?? fail(404, 'not_found') }),
  getAccount: async ({ player }) => ({ id: player, ban: banned.has(player) ? {} : null }),
  getLeaderboard: async () => ({ items: [] }),
  getMatch: async ({ id }) => matches.get(id),
  register: async ({ nickname }) => ({ id: ids.set(nickname, crypto.randomUUID()).get(nickname) }),
  async request(_, { results, dryRun }) {
    const index = results.findIndex(
      ({ externalId, players }) => !matches.has(externalId) && players.some((id) => banned.has(id)),
    );
    if (index >= 0) fail(409, 'player_banned', `results.${index}: One of the players is banned.`);
    for (const { externalId: id, players, playedAt, result } of dryRun ? [] : results)
      matches.set(id, { id, players, endedAt: playedAt, winner: { id: players[result - 1] } });
    const items = results.map(({ externalId }) => ({ matchId: matches.get(externalId)?.id ?? null }));
    const chess = [...matches.values()]
      .map(({ endedAt }) => endedAt)
      .sort()
      .at(-1);
    return { data: { items, latestRatedAt: { chess } }, pending: false };
  },
};

function run(rows, options = {}, client = duelog) {
  const file = join(folder, 'results.csv');
  writeFileSync(file, ['date,player1,player2,result', ...rows].join('\n'), 'latin1');
  return importResults(client, file, { game: 'chess', createPlayers: true, ...options });
}

test('a deleted or renamed member does not come back as a stranger, unless the flag says so', async () => {
  await run(SEASON);
  ids.delete('Rui');
  await expect(run(SEASON)).rejects.toThrow(/"Rui" is no player now.*\(rows 2, 3\)[^]*--allow-old-rows/);
  expect([ids.size, matches.size]).toEqual([2, 3]);
  expect(await run(SEASON, { allowOldRows: true })).toMatchObject({ recorded: 2, newPlayers: ['Rui'] });
});

test('older rows, with new players too, are added with just a warning', async () => {
  await run(SEASON);
  expect(await run([...SEASON, '2023-01-07,Ana,Rui,1-0', '2024-03-02,Ana,Ivo,1-0'])).toMatchObject({
    recorded: 2,
    warnings: [expect.stringContaining('2 rows are older')],
  });
});

test('new names are listed up to a bound, with a warning if their encoding was a guess', async () => {
  const czech = ['2024-03-02,Ana,Dvo\xf8\xe1k,1-0'];
  expect((await run(czech, { dryRun: true })).warnings).toEqual([expect.stringContaining('--encoding')]);
  const summary = await run(czech, { encoding: 'windows-1250' });
  expect([summary.warnings, describe(summary)[1]]).toEqual([[], 'New players: Ana, Dvořák.']);
  expect(describe({ ...summary, newPlayers: Array(25).fill('Ana') })[1]).toMatch(/Ana and 5 more\.$/);
});

test.each(['BYE', 'TBD', 'Walk-over', 'Bye 2', 'W.O'])('%s becomes a member only by hand', async (name) => {
  const rows = [`2024-03-02,Ana,${name},1-0`, `2024-03-09,${name},Rui,0-1`];
  await expect(run(rows)).rejects.toThrow(`"${name}" stands for a missing player (rows 2, 3)`);
  expect(ids.size).toBe(0);
  await duelog.register({ nickname: name });
  expect((await run(rows)).recorded).toBe(2);
});

test("a banned player's new rows are named before anything is written, in any batch", async () => {
  await run(SEASON);
  banned.add(ids.get('Rui'));
  const filler = Array(1_000).fill('2024-03-23,Ana,Eva,1-0');
  await expect(
    run([...SEASON, ...filler, '2024-03-30,Ana,Rui,1-0', '2024-03-30,Ivo,Rui,1-0']),
  ).rejects.toThrow(
    /row 1005: "Ana" or "Rui" is banned.*\n.*row 1006: "Ivo" or "Rui" is banned.*\n.*2 problems/,
  );
  expect([ids.size, matches.size]).toEqual([3, 3]);
});

test("with a referee's key too, no result is recorded beside a banned player's", async () => {
  await run(SEASON);
  banned.add(ids.get('Rui'));
  const referee = { ...duelog, getAccount: async () => fail(403, 'forbidden') };
  await expect(run(['2024-03-23,Ana,Eva,1-0', '2024-03-30,Ivo,Rui,1-0'], {}, referee)).rejects.toThrow(
    'row 3',
  );
  expect(matches.size).toBe(3);
});

test("a banned player's recorded rows, corrected ones too, do not stop an import", async () => {
  await run(SEASON);
  banned.add(ids.get('Rui'));
  [...matches.values()][0].winner.id = ids.get('Rui');
  const rows = [...SEASON.with(0, '2024-03-02,Ana,Rui,0-1'), '2024-03-23,Ana,Eva,1-0'];
  expect(await run(rows)).toMatchObject({ recorded: 1, existing: 3 });
});
