import { writeFileSync } from 'node:fs';
import { afterEach, expect, test } from '@jest/globals';
import { readGames } from '../read-games.js';
import { scratchFiles } from '../testing/scratch-files.js';

const write = scratchFiles();
const fighters = [
  { loadout: null, bot: false },
  { loadout: null, bot: false },
];
const fight = (game) => game.run('resolve', { rulesVersion: 1, fighters, seed: '1' });
const open = [];
afterEach(() => open.splice(0).forEach((game) => game.close()));

/** Two games that give their process's id as their log. The first misbehaves when its side 1 is the bot. */
const moduleWith = (misdeed, rulesVersion = 1) => `
  const game = (id) => ({
    id, name: id, rulesVersion: ${rulesVersion}, draws: false, results: 'players',
    resolve([{ bot }]) {
      if (bot) { ${misdeed} }
      return { result: 1, log: [{ type: 'pid', side: 1, pid: process.pid }] };
    },
  });
  export default [game('wild'), game('tame')];`;

async function plugIn(misdeed, timeMs = 200) {
  const file = write('wild.mjs', moduleWith(misdeed));
  const [wild, tame] = await readGames(file, { timeMs, megabytes: 160 });
  open.push(wild, tame);
  const provoke = () => wild.run('resolve', { rulesVersion: 1, fighters: [{ bot: true }, {}], seed: '1' });
  return { file, wild, tame, provoke };
}

const pidOf = async (game) => JSON.parse((await fight(game)).logJson)[0].pid;

test.each([
  ['loops', 'for (;;);', 200, 'it ran for over 200 ms'],
  ['blocks', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);', 200, 'it ran for over 200 ms'],
  [
    'fills the heap',
    'for (const kept = []; ; ) kept.push(new Array(1e5).fill(1.5));',
    60_000,
    /160 MB|SIGABRT/,
  ],
  [
    'fills buffers',
    'for (const kept = []; ; ) kept.push(Buffer.alloc(2 ** 20, 1));',
    60_000,
    'it took over 160 MB',
  ],
  ['exits', 'process.exit(3);', 60_000, 'its process ended with code 3'],
  ['throws', 'throw new RangeError("no dice");', 60_000, 'RangeError: no dice'],
])('a game that %s fails that one job', async (_, misdeed, timeMs, reason) => {
  const { wild, provoke } = await plugIn(misdeed, timeMs);
  const [provoked, next] = [provoke(), fight(wild)];
  await expect(provoked).rejects.toThrow('The game wild failed in resolve: ');
  await expect(provoked).rejects.toThrow(reason);
  expect((await next).result).toBe(1);
});

test("another game of the same module does not wait for one's loop", async () => {
  const { tame, provoke } = await plugIn('for (;;);', 60_000);
  provoke().catch(() => undefined);
  expect((await fight(tame)).result).toBe(1);
});

test('a job that runs away three times in a row then fails untried', async () => {
  const { wild, provoke } = await plugIn('for (;;);', 100);
  for (let count = 0; count < 3; count++) await expect(provoke()).rejects.toThrow(/100 ms$/);
  await expect(fight(wild)).rejects.toThrow('3 times in a row');
  expect(await wild.run('botLoadout', { seed: '1' })).toBeNull();
});

test('a success ends a row of runaways, though the next was sent along with it', async () => {
  const { wild, provoke } = await plugIn('for (;;);', 100);
  for (let count = 0; count < 2; count++) await expect(provoke()).rejects.toThrow(/100 ms$/);
  await Promise.all([fight(wild), expect(provoke()).rejects.toThrow(/100 ms$/)]);
  expect((await fight(wild)).result).toBe(1);
});

test('a process that was killed from outside costs no job', async () => {
  const { wild } = await plugIn('');
  const pid = await pidOf(wild);
  process.kill(pid, 'SIGKILL');
  expect(await pidOf(wild)).not.toBe(pid);
});

test('a process that starts again does not play by rules that the services have not loaded', async () => {
  const { file, wild } = await plugIn('');
  writeFileSync(file, moduleWith('', 2));
  process.kill(await pidOf(wild), 'SIGKILL');
  await expect(fight(wild)).rejects.toThrow('Restart Duelog');
});

test('of many jobs at once, only the one that runs away fails', async () => {
  const { wild, provoke } = await plugIn('for (;;);');
  const jobs = Array.from({ length: 40 }, (_, index) => (index === 5 ? provoke() : fight(wild)));
  const failed = (await Promise.allSettled(jobs)).flatMap(({ reason }, index) => (reason ? index : []));
  expect(failed).toEqual([5]);
});
