import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, uniqueName } from '../support/api.js';
import { cheapest, trainer } from '../support/game-players.js';
import { startDuelog } from '../support/index.js';

let stack;
let api;

beforeAll(async () => {
  stack = await startDuelog({
    mode: 'cluster',
    env: { DUELOG_RATE_LIMIT: 'off', DUELOG_PRESENCE_SECONDS: '3' },
  });
  api = connect(stack);
});
afterAll(() => stack?.stop());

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
