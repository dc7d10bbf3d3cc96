import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, uniqueName } from '../support/api.js';
import { cheapest, trainer } from '../support/game-players.js';
import { startDuelog, waitUntil } from '../support/index.js';
import { openApiCheck } from '../support/openapi-check.js';
import { rawHttp } from '../support/raw-http.js';

let stack;
let api;
let http;
let referee;

beforeAll(async () => {
  stack = await startDuelog({
    mode: 'cluster',
    env: { DUELOG_RATE_LIMIT: 'off', DUELOG_PRESENCE_SECONDS: '4', DUELOG_LOG_LEVEL: 'debug' },
  });
  api = connect(stack);
  http = rawHttp(stack.url);
  referee = stack.refereeKey;
});
afterAll(() => stack?.stop());

const twoPlayers = () => Promise.all([http.newPlayer(), http.newPlayer()]);
const resultOf = (ada, bob) => ({ game: 'classic', players: [ada.id, bob.id], result: 1 });

async function without(service, run) {
  await stack.kill(service);
  try {
    return await run();
  } finally {
    await stack.start(service);
    await stack.ready();
  }
}

test('without ranking, boards give 503, the rest answers, and a result is kept with a 202', async () => {
  const [home, away] = await api.members(2);
  await without('ranking', async () => {
    const refused = await api.anyone.get('/leaderboards/overall');
    expect(refused.outcome).toBe('503 unavailable');
    expect(refused.headers.get('retry-after')).toMatch(/^\d+$/);
    expect(JSON.stringify(await bodyOf(api.anyone.get('/health/ready'), 503))).toContain('ranking');
    const { services } = await api.admin.read('/admin/status');
    expect(services.filter(({ healthy }) => !healthy)).toMatchObject([{ service: 'ranking' }]);
    for (const path of ['/health/live', '/matches', '/stefamons'])
      expect((await api.anyone.get(path)).status).toBe(200);

    const match = await bodyOf(
      api.referee.post('/results', { game: 'classic', players: [home.id, away.id], result: 1 }),
      202,
    );
    expect((await api.anyone.read(`/matches/${match.id}`)).result).toBe(1);
  });
  expect((await api.anyone.readUntil(`/players/${home.id}`, ({ score }) => score !== 1000)).score).toBe(1001);
});

test('without battles, a battle is kept with a 202 and fought when it is back', async () => {
  const player = await trainer(api);
  const { id } = await without('battles', async () => {
    expect(await outcomeOf(api.anyone.get('/matches'))).toBe('503 unavailable');
    expect(await outcomeOf(api.anyone.get('/leaderboards/overall'))).toBe('200');
    return bodyOf(player.post('/matches', { game: 'stefamon', bot: true }), 202);
  });
  const { items } = await player.readUntil(`/players/${player.id}/matches`, (page) => page.items.length > 0);
  expect(items).toMatchObject([{ matchId: id }]);
});

test('without matchmaking, no match starts, and a purchase is kept', async () => {
  const [player, [{ id }]] = await Promise.all([api.player(), cheapest(api, 1)]);
  await without('matchmaking', async () => {
    const [fight, purchase] = await Promise.all([
      player.post('/matches', { game: 'stefamon', bot: true }),
      player.post('/me/stefamons', { stefamonId: id }),
    ]);
    expect([fight.outcome, purchase.outcome]).toEqual(['503 unavailable', '202']);
  });
  expect((await player.read('/me/stefamons')).items).toMatchObject([{ id }]);
  expect(await player.readAll(`/matches?player=${player.id}`)).toEqual([]);
});

test('without accounts, nobody registers, and a token gives 503 rather than 401', async () => {
  const [player, nickname] = [await api.player(), uniqueName()];
  await without('accounts', async () => {
    const answers = await Promise.all([
      api.anyone.post('/players', { nickname, password: PASSWORD }),
      player.get('/me'),
      api.anyone.get('/seasons'),
    ]);
    expect(answers.map(({ outcome }) => outcome)).toEqual(['503 unavailable', '503 unavailable', '200']);
  });
  expect(await outcomeOf(player.get(`/players/${nickname}`))).toBe('404 not_found');
});

test('a service that hangs gives 503 at the deadline', async () => {
  stack.pause('ranking');
  const outcome = await outcomeOf(api.anyone.get('/leaderboards/overall')).finally(() =>
    stack.resume('ranking'),
  );
  expect(outcome).toBe('503 unavailable');
  await stack.ready();
});

test('a player whose event stream died with its gateway goes offline when the presence time is up', async () => {
  const player = await api.player();
  const stream = await fetch(`${stack.url}/api/me/events`, {
    headers: { authorization: `Bearer ${player.accessToken}` },
  });
  const cut = stream.text().catch(() => 'cut');
  expect((await api.anyone.read(`/players/${player.id}`)).online).toBe(true);
  await without('gateway', async () => expect(await cut).toBe('cut'));
  await api.anyone.readUntil(`/players/${player.id}`, ({ online }) => !online);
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
  await stack.kill('ranking');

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

  await stack.start('ranking');
  await stack.ready();
  const scoreOf = async ({ id }) => (await http.must(`GET /players/${id}`)).score;
  await waitUntil('the result to be scored', 60_000, async () => (await scoreOf(ada)) === 1001);
});

test('a gateway that is told to stop ends its streams, finishes its requests, and its feed resumes', async () => {
  const [ada, bob] = await twoPlayers();
  const feed = await http.listen('/events', { as: referee });
  const stream = await http.listen('/me/events', { as: ada.token });

  stack.pause('ranking');
  const inFlight = http.send('POST /results', { as: referee, body: resultOf(ada, bob) });
  await waitUntil(
    'the result to be stored',
    30_000,
    async () => (await http.must(`GET /matches?player=${ada.id}`)).items[0],
  );
  const exit = stack.process('gateway').end('SIGTERM');
  await Promise.all([feed.ended(), stream.ended()]);
  stack.resume('ranking');
  const { status, body } = await inFlight;
  expect([201, 202]).toContain(status);
  expect(await exit).toBe(0);

  await stack.start('gateway');
  await stack.ready();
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
    stack
      .output()
      .split('\n')
      .some((line) => parts.every((part) => line.includes(part)));
  for (const service of ['gateway', 'matchmaking', 'battles'])
    await waitUntil(`a line from ${service}`, 30_000, () => logged('"trace-1"', `"service":"${service}"`));
  expect([token, ada.token, referee, '"secret"', ada.nickname].filter((secret) => logged(secret))).toEqual(
    [],
  );
});
