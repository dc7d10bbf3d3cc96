import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@duelog/client';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { connect, uniqueName } from '../support/api.js';
import { removeFolder, ROOT, temporaryFolder } from '../support/index.js';
import { boardOf, pathOf, RESULTS_FILES } from '../support/results-files.js';
import { runCommand } from '../support/run-command.js';
import { startInProcess } from '../support/start-in-process.js';

const folder = temporaryFolder();
const GAMES = Array.from({ length: 40 }, (_, index) => `game-${index}`);
let stack, admin, game;

beforeAll(async () => {
  const DUELOG_GAMES = join(folder, 'games.json');
  writeFileSync(DUELOG_GAMES, JSON.stringify(GAMES.map((id) => ({ id, name: id }))));
  stack = await startInProcess({ DUELOG_GAMES });
  admin = createClient({ url: stack.url, key: stack.adminKey });
});
beforeEach(() => void (game = GAMES.pop()));
afterAll(async () => {
  await stack?.stop();
  removeFolder(folder);
});

async function importFile(file, flags = [], env = stack.env) {
  const { code, stdout, stderr } = await runCommand(
    ['import', file, '--game', game, '--create-players', '--json', ...flags],
    env,
  );
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

function fileOf(rows) {
  const file = join(folder, 'results.csv');
  writeFileSync(file, ['date,player1,player2,result', ...rows].join('\n'), 'latin1');
  return file;
}

const importRows = (rows, ...flags) => importFile(fileOf(rows), flags);
const matchCount = async () => (await admin.listEnded({ game, limit: 5_000 })).items.length;

test.each(RESULTS_FILES)(
  '$name gives its board',
  async ({ name, flags, refusal, matches, skipped = [], board }) => {
    if (refusal)
      await expect(importFile(pathOf(name))).rejects.toThrow(new RegExp(`${refusal}[^]*${flags[0]}`));
    const summary = await importFile(pathOf(name), flags);
    expect([summary.recorded, summary.skipped.map(({ row }) => row)]).toEqual([matches, skipped]);
    expect(await boardOf(admin, game, board)).toEqual(board);
    expect(await importFile(pathOf(name), flags)).toMatchObject({ recorded: 0, existing: matches });
  },
);

test("a championship's PGN needs no option, and each match keeps its event and round", async () => {
  const summary = await importFile(join(ROOT, 'tests/fixtures/womens-world-rapid-2024.pgn'));
  expect([summary.recorded, summary.newPlayers.length, summary.skipped]).toEqual([605, 110, []]);
  const [last] = (await admin.listMatches({ game, player: 'Koneru, Humpy', limit: 1 })).items;
  expect(last.data).toEqual({
    event: expect.stringContaining('World Rapid'),
    round: expect.stringMatching(/^11\./),
  });
  const [{ wins, draws }] = (await admin.getStandings({ player: 'Koneru, Humpy' })).items;
  expect(wins + draws / 2).toBe(8.5);
});

test('kept columns arrive whole, however many requests they fill', async () => {
  const [file, note] = [join(folder, 'notes.csv'), '棋'.repeat(5_000)];
  writeFileSync(
    file,
    ['date,winner,loser,report', ...Array(300).fill(`2024-03-02,Una,Ugo,${note}`)].join('\n'),
  );
  expect((await importFile(file, ['--keep'])).recorded).toBe(300);
  expect((await admin.listMatches({ game, limit: 1 })).items[0].data).toEqual({ report: note });
});

test('every problem of a file is named in one pass', async () => {
  const rows = [
    'never,Una,Ugo,1-0',
    '2024-03-02,Una,Una,1-0',
    '2024-03-02,Una,Ugo,maybe',
    '2024-03-02,Una,Ugo,w/o',
  ];
  await expect(importRows(rows)).rejects.toThrow(
    /Skipped.*row 5.*\n.*row 2.*\n.*row 3.*\n.*row 4.*\n.*3 problems/,
  );
});

test('a new name that is close to a known one is warned of, and its rows outlast the merge', async () => {
  const rows = [
    '2024-03-02,John Smith,Opal,1-0',
    '2024-03-09,Jon Smith,Opal,1-0',
    '2024-03-16,J. Smith,Opal,1-0',
  ];
  await importRows(rows.slice(0, 1));
  expect((await importRows(rows)).warnings).toEqual([
    expect.stringContaining('duelog merge "Jon Smith" "John Smith"'),
    expect.stringContaining('duelog merge "J. Smith" "John Smith"'),
  ]);
  await admin.mergePlayers({ from: 'Jon Smith', into: 'John Smith', reason: 'One player' });
  expect(await importRows(rows)).toMatchObject({ recorded: 0, existing: 3 });
  expect(await importRows(rows.with(1, '2024-03-09,John Smith,Opal,1-0'))).toMatchObject({
    recorded: 0,
    existing: 3,
  });
});

test('a name whose encoding was a guess is warned of, and UTF-16 that is misjudged names the flag', async () => {
  const czech = ['2024-03-02,Una,Dvo\xf8\xe1k,1-0'];
  expect((await importRows(czech, '--dry-run')).warnings).toEqual([expect.stringContaining('--encoding')]);
  const summary = await importRows(czech, '--encoding', 'windows-1250');
  expect([summary.warnings, summary.newPlayers.at(-1)]).toEqual([[], 'Dvořák']);
  await expect(importRows(['\0\0\0'])).rejects.toThrow('--encoding utf-16le');
});

test('the command lists 20 new names', async () => {
  const file = fileOf(
    Array.from({ length: 13 }, (_, index) => `2024-03-02,Left ${index},Right ${index},1-0`),
  );
  const { stdout } = await runCommand(
    ['import', file, '--game', game, '--create-players', '--dry-run'],
    stack.env,
  );
  expect(stdout).toMatch(/Right 9 and 6 more\.$/m);
});

test.each(['BYE', 'TBD', 'Walk-over', 'Bye 2', 'W.O'])('%s becomes a member only by hand', async (name) => {
  const rows = [`2024-03-02,Una,${name},1-0`, `2024-03-09,${name},Ugo,0-1`];
  const message = `"${name}" stands for a missing player.`;
  expect(await importRows(rows)).toMatchObject({
    recorded: 0,
    newPlayers: [],
    skipped: [
      { row: 2, message },
      { row: 3, message },
    ],
  });
  await admin.register({ nickname: name });
  expect((await importRows(rows)).recorded).toBe(2);
});

describe('a file that was imported before', () => {
  let ana, rui, eva, season;
  beforeEach(async () => {
    [ana, rui, eva] = ['Ana', 'Rui', 'Eva'].map(uniqueName);
    season = [`2024-03-02,${ana},${rui},1-0`, `2024-03-09,${eva},${rui},1-0`, `2024-03-16,${ana},${eva},1-0`];
    await importRows(season);
  });

  test.each([
    ['date', (row) => row.replace('03-09', '03-10'), { endedAt: '2024-03-10T00:00:00.000Z' }],
    ['player', (row) => row.replace(rui, 'Ivo Lind'), { sides: [{}, { player: { nickname: 'Ivo Lind' } }] }],
    ['result', (row) => row.replace(/1-0$/, '0-1'), { result: 2 }],
  ])("offers the edit when a row's %s has changed", async (what, change, edited) => {
    const [{ id }] = (await admin.listMatches({ game, player: rui, limit: 1 })).items;
    const rows = season.with(1, change(season[1]));
    await expect(importRows(rows)).rejects.toThrow(
      new RegExp(`row 3: its ${what} seems to have changed.*${id}[^]*--edit-changed`),
    );
    const scorer = { ...stack.env, DUELOG_ADMIN_KEY: (await connect(stack).key('scorer')).key };
    expect(await importFile(fileOf(rows), ['--edit-changed'], scorer)).toMatchObject({
      recorded: 0,
      edited: 1,
    });
    expect(await admin.getMatch({ id })).toMatchObject(edited);
    expect(await importRows(rows)).toMatchObject({ recorded: 0, existing: 3 });
    expect(await matchCount()).toBe(3);
  });

  test('takes a row that only looks changed for a new game, if told to', async () => {
    const rows = season.with(1, season[1].replace('03-09', '03-10'));
    expect(await importRows(rows, '--new-rows', '3')).toMatchObject({ recorded: 1, edited: 0 });
  });

  test('does not count again what was entered by hand', async () => {
    await admin.recordResult({ game, players: [eva, rui], result: 2, playedAt: '2024-03-23T19:00:00Z' });
    expect(await importRows([...season, `2024-03-23,${rui},${eva},1-0`])).toMatchObject({
      recorded: 0,
      warnings: [expect.stringContaining('Row 5 was already entered')],
    });
  });

  test('does not bring a deleted or renamed member back as a stranger, unless the flag says so', async () => {
    await admin.renamePlayer({ player: eva, nickname: uniqueName() });
    await expect(importRows(season.slice(0, 2))).rejects.toThrow(
      'renamed in Duelog must be renamed in the file',
    );
    await admin.deletePlayer({ player: rui });
    await expect(importRows(season.slice(0, 1))).rejects.toThrow(
      /row 2: .* is no player now[^]*--allow-old-rows/,
    );
    expect(await matchCount()).toBe(3);
    expect(await importRows(season.slice(0, 1), '--allow-old-rows')).toMatchObject({
      recorded: 1,
      newPlayers: [rui],
    });
  });

  test('takes older rows, and points to the order of play until that is set', async () => {
    const rows = [...season, `2023-01-07,${ana},${rui},1-0`, `2024-03-02,${ana},${uniqueName()},1-0`];
    expect(await importRows(rows, '--dry-run')).toMatchObject({
      recorded: 2,
      warnings: [expect.stringMatching(/2 rows are older.*ratingOrder: played/)],
    });
    await admin.setRatingOrder({ game, ratingOrder: 'played' });
    expect(await importRows(rows)).toMatchObject({ recorded: 2, warnings: [] });
  });

  test("stops at a banned player's new rows before anything is written, with a referee's key too", async () => {
    await admin.banPlayer({ player: rui, reason: 'A test' });
    const filler = Array(1_000).fill(`2024-03-23,${ana},${eva},1-0`);
    const file = fileOf([
      ...season,
      ...filler,
      `2024-03-30,${ana},${rui},1-0`,
      `2024-03-30,Never Added,${rui},1-0`,
    ]);
    for (const env of [stack.env, { DUELOG_URL: stack.url, DUELOG_REFEREE_KEY: stack.refereeKey }])
      await expect(importFile(file, [], env)).rejects.toThrow(
        /row 1005: .* is banned.*\n.*row 1006: .* is banned.*\n.*2 problems/,
      );
    expect([await matchCount(), (await admin.findNames({ names: ['Never Added'] })).items]).toEqual([3, []]);
  });

  test("is not stopped by a banned player's recorded rows, corrected ones too", async () => {
    const { id } = (await admin.listEnded({ game })).items.at(-1);
    await admin.correctResult({ id, result: 2, reason: 'Misread' });
    await admin.banPlayer({ player: rui, reason: 'A test' });
    const rows = [...season.with(0, `2024-03-02,${ana},${rui},0-1`), `2024-03-23,${ana},${eva},1-0`];
    expect(await importRows(rows)).toMatchObject({ recorded: 1, existing: 3 });
  });
});
