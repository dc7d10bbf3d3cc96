import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { fixture } from '../support/fixture-games.js';
import { startInProcess } from '../support/start-in-process.js';

// Each is below its default, so a setting that is ignored fails its test.
const SECONDS = { report: 30, ticket: 40, challenge: 20, presence: 160 };
/** In each step, a stream's gateway gets the time to vouch for its player. */
const STEPS_PER_PRESENCE = 16;

let stack;
let api;

beforeAll(async () => {
  stack = await startInProcess({
    DUELOG_GAMES: fixture('reported-games.json'),
    DUELOG_RATE_LIMIT: 'off',
    DUELOG_REPORT_SECONDS: `${SECONDS.report}`,
    DUELOG_TICKET_SECONDS: `${SECONDS.ticket}`,
    DUELOG_CHALLENGE_SECONDS: `${SECONDS.challenge}`,
    DUELOG_PRESENCE_SECONDS: `${SECONDS.presence}`,
  });
  api = connect(stack);
});
afterAll(() => stack?.stop());

const skip = (seconds) => stack.clock.skip(seconds * 1_000);

describe('a lone report of a win', () => {
  // This game's own time limit is a day, so only the report's can end its matches.
  const game = 'marathon';

  async function claimWin(player, matchId) {
    const { sides } = await player.read(`/matches/${matchId}`);
    const result = sides[0].player.id === player.id ? 1 : 2;
    await bodyOf(player.put(`/matches/${matchId}/result`, { result }));
    skip(SECONDS.report);
    return api.anyone.readUntil(`/matches/${matchId}`, ({ status }) => status !== 'playing');
  }

  test('stands in a match from a challenge', async () => {
    const [home, away] = await api.players(2);
    const challenge = await bodyOf(home.post('/challenges', { game, opponent: away.id }), 201);
    const { id } = await bodyOf(away.post(`/challenges/${challenge.id}/accept`), 201);
    expect(await claimWin(home, id)).toMatchObject({ status: 'ended', winner: home.ref });
  });

  test('stands in a match from the queue', async () => {
    const players = await api.players(2);
    for (const player of players) await bodyOf(player.put('/me/ticket', { game }));
    const { matchId } = await players[0].readUntil('/me/ticket', ({ status }) => status === 'matched');
    expect(await claimWin(players[0], matchId)).toMatchObject({ status: 'ended', winner: players[0].ref });
  });

  test('aborts a match that the other never asked for', async () => {
    const [home, away] = await api.players(2);
    const { id } = await bodyOf(home.post('/matches', { game, opponent: away.id }), 201);
    expect(await claimWin(home, id)).toMatchObject({ status: 'aborted', winner: null });
  });
});

test('a ticket lapses', async () => {
  const player = await api.player();
  await bodyOf(player.put('/me/ticket', { game: 'classic' }));
  skip(SECONDS.ticket);
  expect(await player.readUntil('/me/ticket', ({ status }) => status !== 'waiting')).toMatchObject({
    status: 'expired',
    matchId: null,
  });
});

test('a challenge lapses', async () => {
  const [asker, asked] = await api.players(2);
  const { id } = await bodyOf(asker.post('/challenges', { game: 'classic', opponent: asked.id }), 201);
  skip(SECONDS.challenge);
  await asked.readUntil('/me/challenges', ({ items }) => items.length === 0);
  expect(await outcomeOf(asked.post(`/challenges/${id}/accept`))).toBe('409 challenge_closed');
});

describe('presence', () => {
  /** Lets a little more than one period pass, and no more. */
  async function offline({ id }) {
    let steps = 1.25 * STEPS_PER_PRESENCE;
    await api.anyone.readUntil(`/players/${id}`, ({ online }) => {
      if (steps-- > 0) skip(SECONDS.presence / STEPS_PER_PRESENCE);
      return !online;
    });
  }

  test('a silent player goes offline, and their next request undoes that in time to count', async () => {
    const silent = await api.player();
    await offline(silent);
    expect((await silent.put('/me/ticket', { game: 'classic' })).status).toBe(200);
    expect((await api.anyone.read(`/players/${silent.id}`)).online).toBe(true);
  });

  test('a match or an open event stream keeps a silent player online, and a closed one does not', async () => {
    const [listener, ...inMatch] = await api.players(3);
    await api.start(inMatch[0], inMatch[1], 'marathon');
    const stream = await fetch(`${stack.url}/api/me/events`, {
      headers: { authorization: `Bearer ${listener.accessToken}` },
    });
    await offline(await api.player());
    for (const { id } of [listener, ...inMatch])
      expect((await api.anyone.read(`/players/${id}`)).online).toBe(true);
    await stream.body.cancel();
    await offline(listener);
  });
});

test('a refresh token that comes back after ten seconds ends that login, and no other', async () => {
  const refresh = ({ refreshToken }) => api.anyone.post('/sessions/refresh', { refreshToken });
  const stolen = await api.player();
  const other = await api.logIn(stolen.nickname);
  const latest = await bodyOf(refresh(stolen));
  skip(10);
  expect((await refresh(stolen)).status).toBe(401);
  expect((await refresh(latest)).status).toBe(401);
  expect((await api.as(latest.accessToken).get('/me')).status).toBe(401);
  expect((await other.get('/me')).status).toBe(200);
});
