import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { Command } from 'commander';
import { eventsCommand } from './events.command.js';

const printed = jest.spyOn(console, 'log').mockImplementation(() => {});
const remarked = jest.spyOn(console, 'error').mockImplementation(() => {});
let answers;
let queries;
const server = createServer(({ url }, response) => {
  const { pathname, searchParams } = new URL(url, 'http://duelog.test');
  const answer = pathname.endsWith('/events') ? answers.shift() : {};
  if (pathname.endsWith('/events')) queries.push(Object.fromEntries(searchParams));
  // When the script runs out, the reader of the output goes away.
  if (!answer) process.stdout.emit('error', new Error('EPIPE'));
  response.writeHead(answer?.status ?? 200, { 'content-type': 'application/json' });
  response.end(JSON.stringify(answer ?? page([])));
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

const event = (position, data = {}) => ({
  ...{ log: 'battles', position, at: '2026-01-02T03:04:05.678Z', type: 'MatchEnded' },
  ...{ data, cause: 'matchmaking/7', requestId: 'r-1' },
});
const page = (items, nextCursor = null, latest = 'now') => ({ items, nextCursor, latest });

async function run(args, ...script) {
  [answers, queries] = [script, []];
  printed.mockClear();
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  eventsCommand(program);
  await program.parseAsync(['events', ...args.split(' ')], { from: 'user' });
  return printed.mock.calls.join('\n');
}

test('it searches back through empty pages up to the limit, and prints the oldest first', async () => {
  const filters = { log: 'battles', type: 'MatchEnded', player: 'Ana', match: 'm', requestId: 'r-1' };
  const output = await run(
    '--log battles --type MatchEnded --player Ana --match m --request-id r-1 --limit 2',
    ...[page([event(9)], 'a'), page([], 'b'), page([event(3)], 'c')],
  );
  expect(output.split('\n').map((line) => line.split(/ {2,}/))).toEqual([
    ['Time (UTC)', 'Commit', 'Event', 'Cause', 'Request'],
    ['2026-01-02 03:04:05.678', 'battles/3', 'MatchEnded', 'matchmaking/7', 'r-1'],
    ['2026-01-02 03:04:05.678', 'battles/9', 'MatchEnded', 'matchmaking/7', 'r-1'],
  ]);
  expect(queries).toEqual([
    { ...filters, limit: '2' },
    { ...filters, limit: '1', cursor: 'a' },
    { ...filters, limit: '1', cursor: 'b' },
  ]);
});

test('with --json, the pages come as one answer', async () => {
  const output = await run('--json', page([event(9)], 'a', 'first'), page([event(3)], null, 'second'));
  expect(JSON.parse(output)).toEqual(page([event(9), event(3)], null, 'first'));
});

test('it says when there is no event', async () => {
  expect(await run('--match m', page([]))).toBe('No event was found.');
});

test.each(['--data', '--json', '--follow --data', '--follow --json'])(
  'with %s, what a terminal would obey is spelt out',
  async (args) => {
    const output = await run(args, page([event(1, { game: '\u009b2J\u202e' })]));
    expect(output).toContain('\\u009b2J\\u202e');
  },
);

test('it follows from where the past ends, tells once of an outage, and ends with its reader', async () => {
  const outage = { status: 503, code: 'unavailable', detail: 'Down.' };
  const output = await run(
    '--follow --json',
    ...[page([event(2), event(1)], null, 'two'), outage, outage, page([event(4), event(3)], null, 'four')],
  );
  expect(output.split('\n').map((line) => JSON.parse(line))).toEqual([1, 2, 3, 4].map((one) => event(one)));
  expect(queries.map(({ since }) => since)).toEqual([undefined, 'two', 'two', 'two', 'four']);
  expect(remarked.mock.calls).toEqual([['Down. Still trying.'], ['Following again.']]);
});

test.each(['0', '1.5', '10001', 'all'])('--limit %s is refused', async (limit) => {
  await expect(run(`--limit ${limit}`)).rejects.toThrow('Give a whole number from 1 to 10000.');
});

test('a blank filter is refused', async () => {
  await expect(run('--match ')).rejects.toThrow('A filter cannot be blank.');
});
