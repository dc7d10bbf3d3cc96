import { afterEach, describe, expect, test } from '@jest/globals';
import { sharedDuelog, waitUntil } from '../support/index.js';
import { openApiCheck } from '../support/openapi-check.js';
import { rawHttp } from '../support/raw-http.js';

const { url, adminKey, refereeKey } = sharedDuelog();
const http = rawHttp(url);
const check = openApiCheck(await http.must('GET /openapi.json'));

const opened = [];

async function listen(path, as, headers) {
  const stream = await http.listen(path, { as, headers });
  opened.push(stream);
  return stream;
}

afterEach(() => {
  const streams = opened.splice(0);
  for (const stream of streams) stream.close();
  expect(streams.flatMap(({ events }) => events).flatMap(check.faultsOfPush)).toEqual([]);
});

const twoPlayers = () => Promise.all([http.newPlayer(), http.newPlayer()]);
const namesIn = ({ events }) => events.map(({ event }) => event);
const startMatch = (...players) =>
  http.must('POST /matches', refereeKey, { game: 'classic', players: players.map(({ id }) => id) });
const endMatch = ({ id }) => http.must(`PUT /matches/${id}/result`, refereeKey, { result: 1 });

describe("a player's stream", () => {
  test('opens with the state, and repeats nothing from before', async () => {
    const [ada, bob] = await twoPlayers();
    await endMatch(await startMatch(ada, bob));
    const challenge = await http.must('POST /challenges', bob.token, { game: 'classic', opponent: ada.id });
    const stream = await listen('/me/events', ada.token);
    expect((await stream.heard('state')).data).toEqual({
      currentMatchId: null,
      ticket: null,
      challenges: [challenge],
    });
    await http.must(`DELETE /challenges/${challenge.id}`, bob.token);
    expect((await stream.heard('challenge.closed')).data).toMatchObject({
      id: challenge.id,
      status: 'withdrawn',
    });
    expect(namesIn(stream)).toEqual(['state', 'challenge.closed']);
  });

  test("follows the player's own match from start to end, and nobody else's", async () => {
    const [[ada, bob], others] = await Promise.all([twoPlayers(), twoPlayers()]);
    const { token } = await http.must('POST /me/events/token', ada.token);
    const stream = await listen(`/me/events?token=${token}`);
    await endMatch(await startMatch(...others));
    const match = await startMatch(ada, bob);
    await http.must(`PATCH /matches/${match.id}`, refereeKey, { privateData: { server: 'eu-1' } });
    await endMatch(match);
    expect((await stream.heard('match.ended')).data).toMatchObject({
      winner: { id: ada.id },
      privateData: { server: 'eu-1' },
    });
    expect(namesIn(stream)).toEqual(['state', 'match.started', 'match.updated', 'match.ended']);
  });

  test('tells both sides of a challenge, and of the match that it becomes', async () => {
    const [ada, bob] = await twoPlayers();
    const [adas, bobs] = await Promise.all([
      listen('/me/events', ada.token),
      listen('/me/events', bob.token),
    ]);
    const challenge = await http.must('POST /challenges', ada.token, { game: 'classic', opponent: bob.id });
    expect((await adas.heard('challenge.sent')).data).toEqual(challenge);
    expect((await bobs.heard('challenge.received')).data).toEqual(challenge);
    const { id } = await http.must(`POST /challenges/${challenge.id}/accept`, bob.token);
    expect((await adas.heard('challenge.closed')).data).toMatchObject({ status: 'accepted', matchId: id });
    await bobs.heard('match.started', id);
  });

  test("renders a battle's log in its reader's language", async () => {
    const ada = await http.newPlayer();
    await http.must('POST /me/stefamons', ada.token, { stefamonId: '1' });
    const stream = await listen('/me/events', ada.token, { 'accept-language': 'pt-BR' });
    const english = await http.must('POST /matches', ada.token, { game: 'stefamon', bot: true });
    const { body } = await http.send(`GET /matches/${english.id}`, { headers: { 'accept-language': 'pt' } });
    expect((await stream.heard('match.ended')).data.log).toEqual(body.log);
    expect(body.log[0].text).not.toBe(english.log[0].text);
  });

  test('misses no match that starts while it opens', async () => {
    const [ada, bob] = await twoPlayers();
    for (let round = 0; round < 10; round++) {
      const [match, stream] = await Promise.all([startMatch(ada, bob), listen('/me/events', ada.token)]);
      const { currentMatchId } = (await stream.heard('state')).data;
      await endMatch(match);
      await stream.heard('match.ended', match.id);
      expect(currentMatchId === match.id || namesIn(stream).includes('match.started')).toBe(true);
      stream.close();
    }
  });

  test("ends with its own login, and not with another's", async () => {
    const [ada, bob] = await twoPlayers();
    const [leaving, staying] = [
      await listen('/me/events', ada.token),
      await listen('/me/events', await http.logIn(ada.nickname)),
    ];
    await http.must('DELETE /sessions/current', ada.token);
    await leaving.ended();
    const match = await startMatch(ada, bob);
    await staying.heard('match.started', match.id);
    expect(namesIn(leaving)).toEqual(['state']);
  });

  test.each([
    ['a ban', 'PUT /admin/players/{id}/ban', { reason: 'cheating' }],
    ['deletion', 'DELETE /admin/players/{id}', undefined],
  ])('ends at %s, and cannot be opened again', async (_, route, body) => {
    const ada = await http.newPlayer();
    const { token } = await http.must('POST /me/events/token', ada.token);
    const stream = await listen(`/me/events?token=${token}`);
    await http.must(route.replace('{id}', ada.id), adminKey, body);
    await stream.ended();
    await expect(listen(`/me/events?token=${token}`)).rejects.toThrow(/gave 40[13]/);
  });

  test('is one of at most 16, and a closed one makes room', async () => {
    const { token } = await http.newPlayer();
    const [first] = await Promise.all(Array.from({ length: 16 }, () => listen('/me/events', token)));
    await expect(listen('/me/events', token)).rejects.toThrow('gave 429');
    first.close();
    await waitUntil('room for a stream', 30_000, () => listen('/me/events', token).catch(() => false));
  });
});

describe("the referee's feed", () => {
  const about = ({ events }, ...matches) =>
    events.filter(({ data }) => matches.some(({ id }) => id === data.id));

  test('gives each change in order, with the match as that change left it', async () => {
    const players = await twoPlayers();
    const feed = await listen('/events', refereeKey);
    const match = await startMatch(...players);
    await http.must(`PATCH /matches/${match.id}`, refereeKey, { data: { map: 'docks' } });
    await endMatch(match);
    await feed.heard('match.ended', match.id);
    expect(about(feed, match).map(({ event, data }) => [event, data.status, data.data])).toEqual([
      ['match.started', 'playing', null],
      ['match.updated', 'playing', { map: 'docks' }],
      ['match.ended', 'ended', { map: 'docks' }],
    ]);
  });

  test('resumes exactly after any id, even among the matches of one void', async () => {
    const players = await twoPlayers();
    const feed = await listen('/events?game=classic', refereeKey);
    const matches = [
      await endMatch(await startMatch(...players)),
      await endMatch(await startMatch(...players)),
    ];
    await http.must('POST /admin/voids', adminKey, { player: players[0].id, reason: 'test' });
    await Promise.all(matches.map(({ id }) => feed.heard('match.updated', id)));
    const all = about(feed, ...matches);
    expect(all).toHaveLength(6);
    for (const [place, { id }] of all.slice(0, -1).entries()) {
      const resumed = await listen('/events?game=classic', refereeKey, { 'last-event-id': id });
      await resumed.heard('match.updated', all.at(-1).data.id);
      expect(about(resumed, ...matches)).toEqual(all.slice(place + 1));
    }
  });

  test('gives the id of its start at once, so a cut before the first event misses nothing', async () => {
    const players = await twoPlayers();
    const before = await endMatch(await startMatch(...players));
    const cut = await listen('/events', refereeKey);
    const id = await waitUntil('the first id', 30_000, () => /^id: (.+)$/m.exec(cut.text())?.[1]);
    expect(cut.headers.get('last-event-id')).toBe(id);
    cut.close();
    const missed = await startMatch(...players);
    const resumed = await listen(`/events?lastEventId=${id}`, refereeKey);
    await resumed.heard('match.started', missed.id);
    expect(about(resumed, before)).toEqual([]);
  });

  test("starts at the beginning from 0, and keeps to one game's matches if asked", async () => {
    const [ada, bob] = await twoPlayers();
    await endMatch(await startMatch(ada, bob));
    await http.must('POST /me/stefamons', ada.token, { stefamonId: '1' });
    const battle = await http.must('POST /matches', ada.token, { game: 'stefamon', bot: true });
    const feed = await listen('/events?game=stefamon', adminKey, { 'last-event-id': '0' });
    await feed.heard('match.ended', battle.id);
    expect([...new Set(feed.events.map(({ data }) => data.game))]).toEqual(['stefamon']);
  });

  test.each(['abc', '1-', '999999999999'])('refuses the id %s', async (id) => {
    const { status, body } = await http.send('GET /events', {
      as: refereeKey,
      headers: { 'last-event-id': id },
    });
    expect([status, body.errors[0].path]).toEqual([400, 'Last-Event-ID']);
  });
});
