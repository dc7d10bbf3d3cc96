import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@duelog/client';
import { freePort, LOOPBACK } from '@duelog/local-stack';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { PASSWORD } from '../support/api.js';
import { removeFolder, ROOT, temporaryFolder } from '../support/index.js';
import { runCommand } from '../support/run-command.js';
import { startInProcess } from '../support/start-in-process.js';

const folder = temporaryFolder();
let stack, api;

const duelog = (...args) => runCommand(args, stack.env);

async function answerOf(...args) {
  const { code, stdout, stderr } = await duelog(...args, '--json');
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

beforeAll(async () => {
  stack = await startInProcess({ DUELOG_GAMES: join(ROOT, 'examples/snail-race/snail-race.js') });
  api = createClient({ url: stack.url });
});

afterAll(async () => {
  await stack?.stop();
  removeFolder(folder);
});

test('a command that cannot get in says why, and fails', async () => {
  const failureWith = async (env) => {
    const { code, stdout, stderr } = await runCommand(['status'], env);
    expect([code, stdout]).toEqual([1, '']);
    return stderr;
  };
  const nowhere = `http://${LOOPBACK}:${await freePort()}`;
  expect(await failureWith({ DUELOG_URL: nowhere })).toMatch(`Duelog does not answer at ${nowhere}.`);
  expect(await failureWith({ DUELOG_URL: stack.url })).toMatch('This command needs DUELOG_ADMIN_KEY.');
  expect(await failureWith({ DUELOG_URL: stack.url, DUELOG_ADMIN_KEY: 'wrong' })).toMatch('refused the key');
  expect(await answerOf('status')).toMatchObject({ healthy: true });
});

test("a member is added, renamed, let in, banned and deleted, and nobody's text drives the terminal", async () => {
  const { id } = await answerOf('player', 'add', 'Ana');
  await answerOf('player', 'rename', 'Ana', 'Ana Silva');
  const { password } = await answerOf('player', 'password', id);
  expect((await api.logIn({ nickname: 'Ana Silva', password })).player.id).toBe(id);

  const reason = 'a\x1b[2Jb\x9bc\u202ed\ne';
  await answerOf('player', 'ban', id, '--reason', reason);
  expect((await duelog('player', 'show', id)).stdout).toContain('a\\u001b[2Jb\\u009bc\\u202ed\\u000ae');
  expect((await answerOf('player', 'show', id)).ban.reason).toBe(reason);
  expect((await duelog('player', 'bans')).stdout).toMatch(/^Ana Silva .* a\\u001b/);

  expect(await duelog('player', 'delete', id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--yes'),
  });
  await answerOf('player', 'delete', id, '--yes');
  expect(await duelog('player', 'show', id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not_found'),
  });
});

test('a void spares the matches that its dry run did not list', async () => {
  const admin = createClient({ url: stack.url, key: stack.adminKey });
  for (const nickname of ['Cheat', 'Victim']) await admin.register({ nickname });
  const record = () =>
    admin.recordResult({ game: 'classic', players: ['Cheat', 'Victim'], result: 1, playedAt: '2000-01-01' });
  const command = ['void', '--player', 'Cheat', '--reason', 'Cheating'];
  const { id } = await record();
  expect((await duelog(...command, '--dry-run', '--list')).stdout.trim().split(/\s*\n/)).toEqual([
    'Would void 1 match.',
    id,
    expect.stringMatching(/^Player +Game +Now +After +Change$/),
    ...Array(2).fill(expect.stringMatching(/^(Cheat +classic +1662|Victim +classic +1338) +- +leaves$/)),
  ]);
  const spared = await record();
  expect(await answerOf(...command, '--only', id)).toMatchObject({ voided: 1 });
  expect(await answerOf(...command)).toMatchObject({ voided: 1 });
  expect(await api.getMatch({ id: spared.id })).toMatchObject({ status: 'voided' });
});

describe('import', () => {
  function fileOf(rows) {
    const file = join(folder, 'results.csv');
    writeFileSync(file, ['date,player1,player2,result', ...rows].join('\n'));
    return ['import', file, '--game', 'classic', '--create-players'];
  }

  test('writes nothing for a file with a bad row, or in a dry run', async () => {
    const good = '2020-01-01,Una,Ugo,1-0';
    expect(await duelog(...fileOf([good, 'never,Una,Ugo,1-0']))).toMatchObject({ code: 1, stdout: '' });
    expect(await answerOf(...fileOf([good]), '--dry-run')).toMatchObject({
      recorded: 1,
      newPlayers: ['Una', 'Ugo'],
    });
    await expect(api.getPlayer({ player: 'Una' })).rejects.toMatchObject({ code: 'not_found' });
  });

  test('records only what is missing, across batches, spellings and identical rows', async () => {
    const first = await answerOf(...fileOf(Array(2).fill('2020-01-31,Ivy,Max,1-0')));
    expect(first).toMatchObject({ recorded: 2, existing: 0, warnings: [] });
    const respelt = Array(1_005).fill('31/01/2020,MAX,ivy,Ivy');
    expect(await answerOf(...fileOf(respelt))).toMatchObject({
      recorded: 1_003,
      existing: 2,
      newPlayers: [],
    });
    expect((await api.getStandings({ player: 'Ivy' })).items[0]).toMatchObject({ wins: 1_005, losses: 0 });
  });

  test('warns of rows older than the ratings, and of a row whose result was edited', async () => {
    await answerOf(...fileOf(['2021-06-30,Kim,Lou,1-0']));
    const older = await answerOf(...fileOf(['2021-01-01,Ned,Oli,1-0']), '--dry-run');
    expect(older.warnings).toEqual([
      expect.stringContaining('older than the latest rated match (2021-06-30)'),
    ]);
    const [{ matchId }] = (await api.getHistory({ player: 'Kim' })).items;
    const edited = await answerOf(...fileOf(['2021-06-30,Kim,Lou,0-1']), '--dry-run');
    expect(edited.warnings).toEqual([expect.stringContaining(matchId)]);
  });
});

test("the demo plays every game, twice, and leaves a person's account alone", async () => {
  const person = { nickname: 'Amber Fox', password: PASSWORD };
  await api.register(person);
  const first = await answerOf('demo');
  expect(first.players).toHaveLength(11);
  expect(first.matches).toEqual({
    classic: 70,
    stefamon: 36,
    'jedi-vs-sith': 25,
    'snail-race': 36,
    'live-chess': 2,
    'stefamon-live': 2,
  });
  const { liveMatchId, tournaments, ...again } = await answerOf('demo');
  expect(first).toEqual({ ...again, liveMatchId: expect.any(String), tournaments: expect.any(Array) });
  expect(await Promise.all(tournaments.map(({ id }) => api.getTournament({ id })))).toMatchObject([
    { format: 'swiss', status: 'finished', round: 4, entrants: 11 },
    { format: 'knockout', status: 'running', round: 2 },
  ]);
  expect(await api.getTable({ id: liveMatchId })).toMatchObject({ turn: 18, result: null });
  await api.logIn(person);
  expect((await api.getHistory({ player: person.nickname })).items).toEqual([]);

  const [battle] = (await api.listMatches({ game: 'stefamon' })).items;
  expect(await duelog('verify', battle.id)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Verified/),
  });
});

test("every service's views are rebuilt as they were", async () => {
  const views = () =>
    Promise.all([
      api.getLeaderboard({ board: 'overall' }),
      api.listMatches(),
      api.listPlayers(),
      api.listTournaments(),
    ]);
  const before = await views();
  for (const service of ['accounts', 'matchmaking', 'battles', 'tournaments'])
    expect(await answerOf('rebuild', service)).toMatchObject({ service, status: 'done' });
  const { id } = await answerOf('rebuild', 'ranking', '--no-wait');
  expect(await answerOf('progress', id)).toMatchObject({ id, status: 'done' });
  expect(await views()).toEqual(before);
});
