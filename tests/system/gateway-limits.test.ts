import { connect } from 'node:net';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { times } from '../support/api.js';
import { startDuelog, waitUntil } from '../support/index.js';
import { rawHttp } from '../support/raw-http.js';

let duelog, http;

beforeAll(async () => {
  duelog = await startDuelog({ env: { DUELOG_TRUST_PROXY: '127.0.0.1' } });
  http = rawHttp(duelog.url);
});
afterAll(() => duelog?.stop());

const from = (address) => ({ 'x-forwarded-for': address });
const logIn = (nickname, password, address, as) =>
  http.send('POST /sessions', { as, body: { nickname, password }, headers: from(address) });

function countStatuses(answers) {
  const counts = {};
  for (const { status } of answers) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

/** Sends a request many times down one connection, without waiting for answers. */
function pipeline(count, path, headers = {}) {
  const lines = Object.entries({ host: 'x', ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  const { hostname, port } = new URL(duelog.url);
  const socket = connect(Number(port), hostname).setEncoding('utf8');
  let text = '';
  socket
    .on('data', (chunk) => (text += chunk))
    .write(`GET /api${path} HTTP/1.1\r\n${lines.join('')}\r\n`.repeat(count));
  const answers = () =>
    text
      .split('HTTP/1.1 ')
      .slice(1)
      .map((answer) => ({ status: Number(answer.slice(0, 3)), answer }));
  return {
    socket,
    answered: (wanted = count) =>
      waitUntil('the answers', 60_000, () => answers().length >= wanted && answers()),
  };
}

async function flood(count, path, headers) {
  const { socket, answered } = pipeline(count, path, headers);
  return answered().finally(() => socket.destroy());
}

test('a room of 40 people behind one address can register, mistype a password and log in', async () => {
  for (let guest = 0; guest < 40; guest++) {
    const body = { nickname: `guest${guest}`, password: 'secret' };
    await http.send('POST /players', { body, headers: from('192.0.2.1') });
    expect((await logIn(body.nickname, 'secert', '192.0.2.1')).status).toBe(401);
    expect((await logIn(body.nickname, 'secret', '192.0.2.1')).body).toHaveProperty('accessToken');
  }
});

test('guessing a password stops after ten tries, even if they are sent at once or the name is respelt', async () => {
  const { nickname } = await http.newPlayer();
  expect(countStatuses(await times(25, (index) => logIn(nickname, `guess${index}`, '192.0.2.2')))).toEqual({
    401: 10,
    429: 15,
  });
  const { status, body, headers } = await logIn(` ${nickname.toUpperCase()}`, 'secret', '192.0.2.2');
  expect([status, body.code]).toEqual([429, 'rate_limited']);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await logIn(nickname, 'secret', '192.0.2.3')).status).toBe(201);
});

test('a stolen token cannot be used to guess the password either', async () => {
  const { token } = await http.newPlayer();
  const guesses = await times(12, (index) =>
    http.send('DELETE /me', { as: token, body: { password: `guess${index}` } }),
  );
  expect(countStatuses(guesses)).toEqual({ 401: 10, 429: 2 });
});

test('right passwords use up no guesses', async () => {
  const { nickname } = await http.newPlayer();
  for (let login = 0; login < 12; login++)
    expect((await logIn(nickname, 'secret', '192.0.2.4')).status).toBe(201);
});

test('registrations are limited for each address, an IPv6 network being one, and keys are exempt', async () => {
  const register = (address, as) => http.send('POST /players', { as, body: {}, headers: from(address) });
  expect(countStatuses(await times(125, (index) => register(`2001:db8::${index}`)))).toEqual({
    400: 120,
    429: 5,
  });
  expect((await register('2001:db8:1::1')).status).toBe(400);
  expect((await register('2001:db8::1', duelog.refereeKey)).status).toBe(400);
  // Only the hop that the trusted proxy added is believed.
  expect((await register('192.0.2.99, 2001:db8::1')).status).toBe(429);
});

test('a player is limited alone, not with their address', async () => {
  const [greedy, modest] = await Promise.all([http.newPlayer(), http.newPlayer()]);
  const answers = [];
  await waitUntil('a 429', 150_000, async () => {
    answers.push(...(await flood(800, '/games/classic', { authorization: `Bearer ${greedy.token}` })));
    return countStatuses(answers)[429];
  });
  expect(countStatuses(answers)[200]).toBeGreaterThanOrEqual(3_000);
  expect((await http.send('GET /me', { as: modest.token })).status).toBe(200);
  expect((await http.send('GET /games')).status).toBe(200);
});

const shed = (answers) => answers.filter(({ answer }) => answer.includes('The gateway is overloaded'));

test('overload is shed with 503 and Retry-After, and then passes', async () => {
  const [refused, ...others] = shed(await flood(1_500, '/seasons'));
  expect(refused.answer).toMatch(/^503[^]*retry-after: 1/);
  expect(others.length).toBeLessThan(1_500 - 1_024);
  await waitUntil('an answer', 60_000, async () => (await http.send('GET /seasons')).status === 200);
});

test('clients that hang up leave no request counted as in flight', async () => {
  const { socket, answered } = pipeline(1_500, '/seasons');
  await answered(1).finally(() => socket.destroy());
  const asAdmin = { authorization: `Bearer ${duelog.adminKey}` };
  const isClear = async () => shed(await flood(1_000, '/seasons', asAdmin)).length === 0;
  expect(await waitUntil('room for 1,000 requests', 60_000, isClear)).toBe(true);
});
