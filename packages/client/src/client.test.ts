import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { createClient, isProblem, memoryStore } from './index.js';
import { fakeGateway, json, problem, storedSession, tokens } from './testing/fake-gateway.js';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** The call's answer or error, once every pause has passed. */
async function settled(call) {
  const outcome = call.catch((error) => error);
  await jest.runAllTimersAsync();
  return outcome;
}

describe('a request', () => {
  test('deals its input out to the path, the query and the body', async () => {
    const { fetch, requests } = fakeGateway(() => json({}));
    const duelog = createClient({ url: 'http://duelog.test/api/', key: 'k', fetch });
    await duelog.getHistory({ player: 'a/b ?', game: 'x&y', limit: 5, opponent: undefined });
    await duelog.banPlayer({ player: 'Ada', reason: 'why' });
    await duelog.act({ game: 'g', action: 'a', input: { game: 1 } });
    expect(requests.map(({ method, url, body }) => [method, url, body])).toEqual([
      ['GET', 'http://duelog.test/api/players/a%2Fb%20%3F/matches?game=x%26y&limit=5', undefined],
      ['PUT', 'http://duelog.test/api/admin/players/Ada/ban', { reason: 'why' }],
      ['POST', 'http://duelog.test/api/me/games/g/actions/a', { game: 1 }],
    ]);
  });

  test.each(['', '.', '..', undefined])('is not sent to another route for the name %p', async (player) => {
    const { fetch, requests } = fakeGateway(() => json({}));
    await expect(createClient({ fetch }).unbanPlayer({ player })).rejects.toMatchObject({
      code: 'invalid_request',
    });
    expect(requests).toEqual([]);
  });

  test('is retried under one key, after the wait that Duelog asks for', async () => {
    const answers = [
      new TypeError('reset'),
      problem(503, 'unavailable', 7),
      problem(429, 'rate_limited', 3),
      json({ id: 'm' }),
    ];
    const { fetch, requests } = fakeGateway(() => answers.shift() ?? json({}));
    const duelog = createClient({ fetch });
    expect(await settled(duelog.startMatch({ game: 'g' }))).toEqual({ id: 'm' });
    await duelog.startMatch({ game: 'g' });
    const keys = requests.map(({ headers }) => headers.get('idempotency-key'));
    expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, true, false]);
    expect([requests[2].atMs - requests[1].atMs, requests[3].atMs - requests[2].atMs]).toEqual([
      7_000, 3_000,
    ]);
  });

  test.each([
    ['six tries that all fail', () => new TypeError('refused'), 'unreachable', 6],
    ['a wait that is too long', () => problem(429, 'rate_limited', 300), 'rate_limited', 1],
    ['a broken rule', () => problem(409, 'player_busy'), 'player_busy', 1],
    ['a bug in Duelog', () => problem(500, 'internal'), 'internal', 1],
    ["another server's page", () => new Response('<html>'), 'unexpected_answer', 1],
    ['a try that uses up all the time', () => new Promise(() => {}), 'unreachable', 1],
  ])('gives up after %s', async (_, answer, code, tries) => {
    const { fetch, requests } = fakeGateway(answer);
    expect(isProblem(await settled(createClient({ fetch }).listGames()), code)).toBe(true);
    expect(requests).toHaveLength(tries);
  });

  test("ends with the caller's own reason when aborted", async () => {
    const stop = new AbortController();
    const { fetch } = fakeGateway(() => problem(503, 'unavailable', 5));
    setTimeout(() => stop.abort('enough'), 100);
    expect(await settled(createClient({ fetch }).listGames({}, { signal: stop.signal }))).toBe('enough');
  });
});

describe('a login', () => {
  const refreshes = (requests) => requests.filter(({ url }) => url.endsWith('/refresh'));
  const acceptingOnlyNew = ({ url, headers }) => {
    if (url.endsWith('/refresh')) return json(tokens('new'));
    return headers.get('authorization') === 'Bearer access-new'
      ? json({ ok: true })
      : problem(401, 'unauthenticated');
  };

  test.each([
    ['expired', 0],
    ['refused', 900_000],
  ])('whose token is %s is refreshed once for all the clients of a store', async (_, lifeMs) => {
    const { fetch, requests } = fakeGateway(acceptingOnlyNew);
    const store = memoryStore(storedSession('old', lifeMs));
    const clients = [createClient({ fetch, store }), createClient({ fetch, store })];
    const answers = await Promise.all([...clients, ...clients, ...clients].map((client) => client.getMe()));
    expect(answers).toEqual(Array(6).fill({ ok: true }));
    expect(refreshes(requests).map(({ body }) => body)).toEqual([{ refreshToken: 'refresh-old' }]);
  });

  test('that has ended is forgotten, and listeners are told', async () => {
    const { fetch } = fakeGateway(() => problem(401, 'unauthenticated'));
    const duelog = createClient({ fetch, store: memoryStore(storedSession('old')) });
    const listener = jest.fn();
    duelog.onSession(listener);
    await expect(duelog.getMe()).rejects.toMatchObject({ code: 'unauthenticated' });
    expect(listener.mock.calls).toEqual([[null, expect.objectContaining({ code: 'unauthenticated' })]]);
    expect(await duelog.session()).toBeNull();
  });

  test.each([
    ['an outage', 0, () => problem(503, 'unavailable')],
    ['a wrong current password', 900_000, () => problem(401, 'invalid_credentials')],
  ])('outlasts %s', async (_, lifeMs, answer) => {
    const duelog = createClient({ ...fakeGateway(answer), store: memoryStore(storedSession('old', lifeMs)) });
    expect(isProblem(await settled(duelog.changePassword({ currentPassword: 'a', newPassword: 'b' })))).toBe(
      true,
    );
    expect(await duelog.session()).toMatchObject({ refreshToken: 'refresh-old' });
  });

  test("never lends itself to another player's request", async () => {
    const store = memoryStore(storedSession('old'));
    const { fetch, requests } = fakeGateway((request) => {
      store.set({ ...storedSession('new'), player: { id: 'somebody-else' } });
      return acceptingOnlyNew(request);
    });
    await expect(createClient({ fetch, store }).retireCharacter()).rejects.toMatchObject({ status: 401 });
    expect(requests).toHaveLength(1);
  });
});

describe('a stream', () => {
  const event = (id) => `id: ${id}\nevent: match.ended\ndata: {"id":"m${id}"}\n\n`;

  async function firstOf(stream, count) {
    const events = [];
    for await (const { data } of stream) if (events.push(data.id) === count) break;
    return events;
  }

  test('resumes where it was cut, even before its first event or in the middle of one', async () => {
    const answers = [
      { opensAt: '4', sends: [] },
      problem(503, 'unavailable'),
      { sends: [event(5), event(6).slice(0, 30)] },
      { sends: [event(6)] },
    ];
    const { fetch, requests } = fakeGateway(() => answers.shift());
    expect(await settled(firstOf(createClient({ fetch, key: 'k' }).feed(), 2))).toEqual(['m5', 'm6']);
    expect(requests.map(({ headers }) => headers.get('last-event-id'))).toEqual([null, '4', '4', '5']);
  });

  test('lives on heartbeats, and is replaced once they stop', async () => {
    const answers = [
      { sends: Array(8).fill(': heartbeat\n\n'), everyMs: 15_000, hangs: true },
      { sends: [event(1)] },
    ];
    const { fetch, requests } = fakeGateway(() => answers.shift());
    expect(await settled(firstOf(createClient({ fetch, key: 'k' }).feed(), 1))).toEqual(['m1']);
    expect(Math.floor((requests[1].atMs - requests[0].atMs) / 1_000)).toBe(8 * 15 + 35);
  });

  test('throws what waiting cannot mend', async () => {
    const { fetch } = fakeGateway(() => problem(403, 'forbidden'));
    await expect(firstOf(createClient({ fetch, key: 'k' }).feed(), 1)).rejects.toMatchObject({
      code: 'forbidden',
    });
  });

  test('ends quietly when aborted', async () => {
    const stop = new AbortController();
    const { fetch } = fakeGateway(() => ({ sends: [event(1)], hangs: true }));
    setTimeout(() => stop.abort(), 1_000);
    expect(await settled(firstOf(createClient({ fetch }).myEvents({ signal: stop.signal }), 2))).toEqual([
      'm1',
    ]);
  });
});
