import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { Command } from 'commander';
import { correctionCommands } from './corrections.command.js';
import { playerCommands } from './player.command.js';

const ID = '019b76da-a800-7000-8000-0c51e7a2b934';
const printed = jest.spyOn(console, 'log').mockImplementation(() => {});
const requests = [];
const server = createServer(({ method, url }, response) => {
  requests.push(`${method} ${url}`);
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ id: ID, nickname: 'Bea', voided: 0, rebuildId: null }));
});

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const DUELOG_URL = `http://127.0.0.1:${server.address().port}`;
  jest.replaceProperty(process, 'env', { DUELOG_URL, DUELOG_ADMIN_KEY: 'key' });
});
afterAll(() => {
  jest.restoreAllMocks();
  server.close().closeAllConnections();
});

async function run(...args) {
  const program = new Command();
  playerCommands(program);
  correctionCommands(program);
  await program.parseAsync(args, { from: 'user' });
}

test.each([
  ['rename', 'Bea'],
  ['delete', '--yes'],
])('player %s names the player by id, which a retry still finds', async (command, last) => {
  await run('player', command, 'Ana', last);
  expect(requests.slice(-2)).toEqual([
    'GET /api/players/Ana',
    expect.stringContaining(`/admin/players/${ID}`),
  ]);
});

test('a void of no matches says that nothing changed', async () => {
  await run('void', '--player', 'Ana', '--reason', 'Engine');
  expect(printed).toHaveBeenLastCalledWith(expect.stringMatching(/^Nothing changed/));
});
