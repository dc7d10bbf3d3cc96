import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startDuelog, waitUntil } from '../support/index.js';
import { openApiCheck } from '../support/openapi-check.js';
import { rawHttp } from '../support/raw-http.js';

let duelog, http, referee;

beforeAll(async () => {
  duelog = await startDuelog({
    mode: 'cluster',
    env: { DUELOG_PRESENCE_SECONDS: '4', DUELOG_LOG_LEVEL: 'debug' },
  });
  http = rawHttp(duelog.url);
  referee = duelog.refereeKey;
});
afterAll(() => duelog?.stop());

const twoPlayers = () => Promise.all([http.newPlayer(), http.newPlayer()]);
const isOnline = async ({ id }) => (await http.must(`GET /players/${id}`)).online;
const resultOf = (ada, bob) => ({ game: 'classic', players: [ada.id, bob.id], result: 1 });

test('an open stream keeps its player online, and a closed one does not', async () => {
  const listener = await http.newPlayer();
  const stream = await http.listen('/me/events', { as: listener.token });
  const silent = await http.newPlayer();
  await waitUntil('the silent player to time out', 60_000, async () => !(await isOnline(silent)));
  expect(await isOnline(listener)).toBe(true);
  stream.close();
  await waitUntil('the listener to time out', 60_000, async () => !(await isOnline(listener)));
});

test('a match that the queue starts is pushed, and can be read at once', async () => {
  const players = await twoPlayers();
  const streams = await Promise.all(players.map(({ token }) => http.listen('/me/events', { as: token })));
  for (const { token } of players) await http.must('PUT /me/ticket', token, { game: 'classic' });
  const { matchId } = (await streams[0].heard('ticket.matched')).data;
  expect(await http.must('GET /me', players[1].token)).toMatchObject({
    playing: true,
    currentMatchId: matchId,
  });
  expect((await streams[1].heard('match.started')).data).toMatchObject({ id: matchId, startedBy: 'queue' });
  for (const stream of streams) stream.close();
});

test('without ranking, commands answer 202 with what they have, and play goes on', async () => {
  const check = openApiCheck(await http.must('GET /openapi.json'));
  const [ada, bob] = await twoPlayers();
  const feed = await http.listen('/events', { as: referee });
  await duelog.kill('ranking');

  const commands = [
    ['POST /results', { as: referee, body: resultOf(ada, bob) }],
    ['POST /players', { body: { nickname: 'Latecomer', password: 'secret' } }],
    ['POST /sessions', { body: { nickname: 'Latecomer', password: 'secret' } }],
    ['PATCH /me', { as: ada.token, body: { directMatches: false } }],
  ];
  for (const [route, options] of commands) {
    const answer = await http.send(route, options);
    expect([route, answer.status, check.faultsOfAnswer(route, answer)]).toEqual([route, 202, []]);
  }
  expect((await http.send('GET /leaderboards/overall')).status).toBe(503);
  expect((await http.send('GET /me/ledger', { as: ada.token })).status).toBe(200);
  expect((await http.send('GET /health/ready')).body).toMatchObject({
    status: 503,
    detail: expect.stringContaining('ranking'),
  });
  await feed.heard('match.ended');
  const verified = await http.must('POST /sessions/verify', referee, { accessToken: ada.token });
  expect(verified.player.id).toBe(ada.id);
  feed.close();

  await duelog.start('ranking');
  await duelog.ready();
  const scoreOf = async ({ id }) => (await http.must(`GET /players/${id}`)).score;
  await waitUntil('the result to be scored', 60_000, async () => (await scoreOf(ada)) === 1001);
});

test('a gateway that is told to stop ends its streams, finishes its requests, and its feed resumes', async () => {
  const [ada, bob] = await twoPlayers();
  const feed = await http.listen('/events', { as: referee });
  const stream = await http.listen('/me/events', { as: ada.token });

  duelog.pause('ranking');
  const inFlight = http.send('POST /results', { as: referee, body: resultOf(ada, bob) });
  await waitUntil(
    'the result to be stored',
    30_000,
    async () => (await http.must(`GET /matches?player=${ada.id}`)).items[0],
  );
  const exit = duelog.process('gateway').end('SIGTERM');
  await Promise.all([feed.ended(), stream.ended()]);
  duelog.resume('ranking');
  const { status, body } = await inFlight;
  expect([201, 202]).toContain(status);
  expect(await exit).toBe(0);

  await duelog.start('gateway');
  await duelog.ready();
  const resumed = await http.listen('/events', {
    as: referee,
    headers: { 'last-event-id': feed.headers.get('last-event-id') },
  });
  await resumed.heard('match.ended', body.id);
  resumed.close();
});

test("the log follows a request's id to its last reaction, and holds no secret", async () => {
  const [ada, bob] = await twoPlayers();
  const { token } = await http.must('POST /me/events/token', ada.token);
  const stream = await http.listen(`/me/events?token=${token}`);
  await http.must('GET /me', bob.token);
  await http.send('POST /matches', {
    as: ada.token,
    body: { game: 'classic', opponent: bob.id },
    headers: { 'x-request-id': 'trace-1' },
  });
  await http.must('DELETE /sessions/current', ada.token);
  await stream.ended();

  const logged = (...parts) =>
    duelog
      .output()
      .split('\n')
      .some((line) => parts.every((part) => line.includes(part)));
  for (const service of ['gateway', 'matchmaking', 'battles'])
    await waitUntil(`a line from ${service}`, 30_000, () => logged('"trace-1"', `"service":"${service}"`));
  expect([token, ada.token, referee, '"secret"', ada.nickname].filter((secret) => logged(secret))).toEqual(
    [],
  );
});
