import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, WAIT_TIMEOUT_MS } from '../support/api.js';
import { fixture } from '../support/fixture-games.js';
import { startDuelog, waitUntil } from '../support/index.js';

let stack;
let api;

beforeAll(async () => {
  const games = fixture('reported-games.json');
  stack = await startDuelog({
    env: {
      DUELOG_GAMES: games,
      DUELOG_RATE_LIMIT: 'off',
      DUELOG_MATCH_SECONDS: '3',
      DUELOG_REPORT_SECONDS: '1',
    },
  });
  api = connect(stack);
});
afterAll(() => stack?.stop());

const ended = (id) => api.anyone.readUntil(`/matches/${id}`, ({ status }) => status !== 'playing');
const passed = (time) =>
  waitUntil(`the clock to pass ${time}`, WAIT_TIMEOUT_MS, () => Date.now() > Date.parse(time));

describe('a lone report of a win', () => {
  // This game's own time limit is a day, so only the report's can end its matches.
  const game = 'marathon';

  async function claimWin(player, matchId) {
    const { sides } = await player.read(`/matches/${matchId}`);
    const result = sides[0].player.id === player.id ? 1 : 2;
    await bodyOf(player.put(`/matches/${matchId}/result`, { result }));
    return ended(matchId);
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

test('a deadline, a ticket and a login all survive a kill', async () => {
  const [home, away, waiting, latecomer] = await api.players(4);
  const ticket = await bodyOf(waiting.put('/me/ticket', { game: 'queued' }));
  const match = await api.start(home, away);
  await stack.halt('SIGKILL');
  await passed(match.expiresAt);
  await stack.restart();

  expect(await ended(match.id)).toMatchObject({ status: 'aborted', abortReason: 'timeout' });
  expect(await home.readUntil('/me', ({ playing }) => !playing)).toMatchObject({ score: 1000 });
  await bodyOf(latecomer.put('/me/ticket', { game: 'queued' }));
  expect(await waiting.readUntil('/me/ticket', ({ status }) => status !== 'waiting')).toMatchObject({
    id: ticket.id,
    status: 'matched',
  });
});

describe('with short waits', () => {
  let inMatch;

  beforeAll(async () => {
    inMatch = await api.players(2);
    await api.start(inMatch[0], inMatch[1], 'marathon');
    await stack.restart({
      env: { DUELOG_TICKET_SECONDS: '1', DUELOG_CHALLENGE_SECONDS: '1', DUELOG_PRESENCE_SECONDS: '3' },
    });
  });

  const offline = ({ id }) => api.anyone.readUntil(`/players/${id}`, ({ online }) => !online);

  test('a ticket lapses', async () => {
    const player = await api.player();
    await bodyOf(player.put('/me/ticket', { game: 'classic' }));
    expect(await player.readUntil('/me/ticket', ({ status }) => status !== 'waiting')).toMatchObject({
      status: 'expired',
      matchId: null,
    });
  });

  test('a challenge lapses', async () => {
    const [asker, asked] = await api.players(2);
    const { id } = await bodyOf(asker.post('/challenges', { game: 'classic', opponent: asked.id }), 201);
    await asked.readUntil('/me/challenges', ({ items }) => items.length === 0);
    expect(await outcomeOf(asked.post(`/challenges/${id}/accept`))).toBe('409 challenge_closed');
  });

  test('a silent player goes offline, and their next request undoes that in time to count', async () => {
    const silent = await api.player();
    await offline(silent);
    expect((await silent.put('/me/ticket', { game: 'classic' })).status).toBe(200);
    expect((await api.anyone.read(`/players/${silent.id}`)).online).toBe(true);
  });

  test('a match or an open event stream keeps a silent player online', async () => {
    const listener = await api.player();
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
