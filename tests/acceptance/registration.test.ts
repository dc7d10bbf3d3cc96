import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, uniqueName } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const register = (nickname, password = PASSWORD) => api.anyone.post('/players', { nickname, password });

test('a player starts offline, with 1000 points, 350.00 coins and an empty history', async () => {
  const nickname = uniqueName();
  const created = await bodyOf(register(nickname), 201);
  expect(created).toEqual({
    id: expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[\da-f]{4}-[\da-f]{12}$/),
    nickname,
    guest: false,
    score: 1000,
    online: false,
    playing: false,
    createdAt: new Date(created.createdAt).toISOString(),
  });
  const player = await api.logIn(nickname);
  expect(await player.read('/me')).toEqual({
    ...created,
    online: true,
    balance: '350.00',
    currentMatchId: null,
    directMatches: true,
    hasPassword: true,
  });
  expect(await player.readAll('/me/ledger')).toMatchObject([{ amount: '350.00', balanceAfter: '350.00' }]);
  expect(await player.read(`/players/${player.id}/matches`)).toEqual({ items: [], nextCursor: null });
});

test('a player is found by id, or by nickname in any letter case', async () => {
  const member = await api.member();
  for (const name of [member.id, member.nickname, member.nickname.toUpperCase()]) {
    expect(await api.anyone.read(`/players/${name}`)).toEqual(member);
  }
  expect(await outcomeOf(api.anyone.get(`/players/${uniqueName()}`))).toBe('404 not_found');
});

test('a nickname is trimmed, and stored in NFC as typed', async () => {
  const name = uniqueName('');
  const { nickname } = await bodyOf(register(`  Jose\u0301 D'Arc_J.${name} `), 201);
  expect(nickname).toBe(`Jos\u00e9 D'Arc_J.${name}`);
});

test.each(['Ладья', 'Πύργος', '飛車', 'رخ', 'हाथी'])('a nickname may be in any script: %s', async (word) => {
  const { id, nickname } = await bodyOf(register(word), 201);
  expect(await api.anyone.read(`/players/${encodeURIComponent(word)}`)).toMatchObject({ id, nickname });
});

test('a nickname has 2 to 48 characters', async () => {
  const answers = await Promise.all([1, 2, 48, 49].map((length) => register('q'.repeat(length))));
  expect(answers.map(({ status }) => status)).toEqual([400, 201, 201, 400]);
});

test('names that look the same have one owner', async () => {
  await bodyOf(register('Rookery'), 201);
  for (const nickname of ['Rookery', 'rookery', 'ROOKERY ', 'Ｒｏｏｋｅｒｙ']) {
    expect(await outcomeOf(register(nickname))).toBe('409 nickname_taken');
  }
});

test.each([
  ["O'Hara", 'O’Hara', 'ohara'],
  ['D’Arcy', "d'arcy", 'd arcy'],
  ['Lindt, Bo', 'Ｌｉｎｄｔ，Ｂｏ', 'bo lindt'],
  ['Wren Jr.', 'wren\u00a0jr.', 'jr'],
  ['Sam (junior)', 'SAM (JUNİOR)', 'sam junior'],
  ['Zoë Aß-Li', 'ZOE\u0308 ASS–LI', 'zoe ass li'],
])('%s is the same player when typed %s, and a search for %s finds them', async (name, typed, search) => {
  const club = uniqueName('club');
  const [nickname, other] = [name, typed].map((end) => `${club} ${end}`);
  const { id } = await bodyOf(register(nickname), 201);
  const session = await bodyOf(
    api.anyone.post('/sessions', { nickname: `${other}\u200e`, password: PASSWORD }),
    201,
  );
  expect(session.player).toMatchObject({ id, nickname });
  expect(await api.anyone.read(`/players/${encodeURIComponent(other)}`)).toMatchObject({ id });
  expect(await outcomeOf(register(other))).toBe('409 nickname_taken');
  expect(
    await api.anyone.readAll(`/players?search=${encodeURIComponent(`${search} ${club}`)}`),
  ).toMatchObject([{ id }]);
});

test.each([
  ['is missing', undefined],
  ['is blank', '   '],
  ['mixes Latin and Cyrillic', 'R\u043eok'],
  ['mixes Latin and Greek', 'R\u03bfok'],
  ['holds a zero-width space', 'Ro\u200bok'],
  ['begins with punctuation', '-Rook'],
  ['ends with punctuation', 'Rook_'],
  ['holds markup', 'a<b>c'],
  ["is the bot's", 'bOT'],
  ['is shaped like an id', '01890a5d-ac96-774b-bcce-b302099a8057'],
])('a nickname that %s is refused, by name', async (_, nickname) => {
  const problem = await bodyOf(register(nickname), 400);
  expect(problem).toMatchObject({
    code: 'invalid_request',
    errors: expect.arrayContaining([{ path: 'nickname', message: expect.any(String) }]),
  });
});

test.each([
  ['abc', 400],
  ['abcd', 201],
  ['abcdefghij', 201],
  ['abcdefghijk', 400],
  ['👍🏽👍🏽👍🏽', 400],
  ['👩‍👩‍👧'.repeat(10), 201],
  ['e\u0301'.repeat(10), 201],
])('a password has 4 to 10 characters, as a person counts them: %s gives %i', async (password, status) => {
  const nickname = uniqueName();
  expect((await register(nickname, password)).status).toBe(status);
  expect((await api.anyone.get(`/players/${nickname}`)).status).toBe(status === 201 ? 200 : 404);
});

test('only a key registers a player without a password, who can log in once given one', async () => {
  const nickname = uniqueName();
  expect(await outcomeOf(api.anyone.post('/players', { nickname }))).toBe('400 invalid_request');
  await bodyOf(api.admin.post('/players', { nickname }), 201);
  for (const password of ['', PASSWORD]) {
    expect((await api.anyone.post('/sessions', { nickname, password })).status).toBe(401);
  }
  await bodyOf(api.admin.put(`/admin/players/${nickname}/password`, { newPassword: PASSWORD }), 204);
  expect((await api.logIn(nickname)).nickname).toBe(nickname);
});

test('players are listed by search, presence and play, page by page', async () => {
  const club = uniqueName('club');
  const [idle, home, away] = await Promise.all(
    ['a', 'b', 'c'].map((end) => api.player({ nickname: club + end })),
  );
  const absent = await api.member(`${club}d`);
  await api.start(home, away);
  const listed = async (filter) =>
    (await api.anyone.readAll(`/players?search=${club.toUpperCase()}${filter}`, 3))
      .map(({ id }) => id)
      .sort();
  const idsOf = (...players) => players.map(({ id }) => id).sort();

  expect(await listed('')).toEqual(idsOf(idle, home, away, absent));
  expect(await listed('&online=false')).toEqual(idsOf(absent));
  expect(await listed('&playing=true')).toEqual(idsOf(home, away));
  expect(await listed('&online=true&playing=false')).toEqual(idsOf(idle));
  expect(await listed('.*')).toEqual([]);
});
