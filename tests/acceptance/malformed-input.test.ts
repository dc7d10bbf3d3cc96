import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sharedDuelog } from '../support/index.js';
import { openApiCheck } from '../support/openapi-check.js';
import { rawHttp } from '../support/raw-http.js';

const SEED = Number(process.env.SEED ?? 1);
const TRIES_PER_ROUTE = Number(process.env.TRIES ?? 10);
const NO_SUCH_ID = '01900000-0000-7000-8000-000000000000';

const { url, adminKey, refereeKey } = sharedDuelog();
const http = rawHttp(url);
const check = openApiCheck(await http.must('GET /openapi.json'));

const cursorOf = (key) => Buffer.from(JSON.stringify(key)).toString('base64url');

const oddText = fc.oneof(
  fc.constantFrom(
    ' ',
    '\0',
    '-1',
    '1e999',
    'null',
    '__proto__',
    'constructor',
    '$ne',
    'a.b',
    '(',
    '\\',
    'bot',
  ),
  fc.constantFrom(
    '\r\nx: y',
    '0000-00-00',
    '9999-12-31',
    'ranking-',
    'ranking-at-x',
    NO_SUCH_ID,
    'x'.repeat(3_000),
  ),
  fc.jsonValue({ maxDepth: 2 }).map(cursorOf),
  fc.string({ unit: 'grapheme', minLength: 3 }),
);
const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(
    undefined,
    null,
    '',
    '\ud800',
    true,
    -1,
    0.5,
    1e308,
    [],
    [[]],
    {},
    { $gt: '' },
    { 'a.b': { $x: 1 } },
  ),
  fc.jsonValue({ maxDepth: 3 }),
);
const oddBody = fc.oneof(
  fc.constantFrom(
    '{',
    'null',
    '[]',
    '"text"',
    '{"__proto__":{"a":1}}',
    '['.repeat(9_000) + ']'.repeat(9_000),
  ),
  fc.constant(JSON.stringify({ data: 'x'.repeat(70_000) })),
  fc.uint8Array({ minLength: 1 }),
);
const oddHeaders = fc.dictionary(
  fc.constantFrom(
    'accept',
    'accept-language',
    'content-type',
    'idempotency-key',
    'last-event-id',
    'prefer',
    'x-request-id',
  ),
  fc.oneof(fc.string(), fc.constantFrom('text/csv', 'respond-async', 'text/plain', ';q=', 'x'.repeat(300))),
  { minKeys: 1 },
);

let ada, rival, member, matchId, tableId, tournamentId;

beforeAll(async () => {
  [ada, rival, member] = await Promise.all([http.newPlayer(), http.newPlayer(), http.newPlayer()]);
  await http.must('POST /me/stefamons', ada.token, { stefamonId: '1' });
  matchId = (await http.must('POST /results', refereeKey, goodBodies().recordResult)).id;
  tableId = (await http.must('POST /matches', ada.token, { game: 'live-chess', bot: true })).id;
  await http.must(`POST /matches/${tableId}/resignation`, ada.token);
  tournamentId = (await http.must('POST /tournaments', refereeKey, goodBodies().createTournament)).id;
  for (const { id } of [rival, member])
    await http.must(`PUT /tournaments/${tournamentId}/entries/${id}`, refereeKey);
});

/**
 * What each try spoils one part of. Some are themselves refused at the last step, since they would disturb the
 * other tests on this stack or end the player who sends them.
 */
function goodBodies() {
  const result = {
    game: 'classic',
    players: [rival.id, member.id],
    result: 1,
    playedAt: '2020-01-01',
    data: {},
  };
  return {
    register: { nickname: ada.nickname, password: 'secret', stefamonIds: ['1'] },
    logIn: { nickname: ada.nickname, password: 'wrong' },
    refreshSession: { refreshToken: ada.token },
    verifySession: { accessToken: ada.token },
    logInAsGuest: { deviceSecret: ada.id },
    logInExternal: { provider: 'steam', subject: ada.id, nickname: ada.nickname },
    linkIdentity: { subject: ada.id, accessToken: ada.token },
    beginOidc: { returnTo: url },
    logInWithOidc: { flow: ada.token, response: '#code=1' },
    linkWithOidc: { flow: ada.token, response: '#code=1' },
    setCredentials: { nickname: ada.nickname, password: 'secret' },
    invite: { game: 'classic' },
    createKey: { name: 'test', role: 'owner' },
    useKeyLink: { code: 'none' },
    updateMe: { directMatches: true },
    deleteMe: { password: 'wrong' },
    changePassword: { currentPassword: 'wrong', newPassword: 'other' },
    startMatch: { game: 'stefamon', opponent: rival.id },
    annotateMatch: { data: {}, privateData: {} },
    reportResult: { result: 1 },
    makeMove: { turn: 0, move: 'e4' },
    recordResult: result,
    recordResults: { results: [{ ...result, externalId: ada.id }], dryRun: true },
    findNames: { names: [rival.id] },
    findKeys: { game: 'classic', externalIds: [ada.id] },
    changeSite: { name: '', offeredGames: ['no-such-game'] },
    defineGame: { name: '', draws: true, results: 'nobody' },
    openTicket: { game: 'jedi-vs-sith' },
    sendChallenge: { game: 'classic', opponent: rival.id },
    act: { stefamonId: '2' },
    buyStefamon: { stefamonId: '3' },
    orderTeam: { stefamonIds: ['1'] },
    createCharacter: { name: 'Rey', email: 'rey@example.com', side: 'jedi', saberColor: 'blue' },
    trainCharacter: { attribute: 'hp' },
    equipItem: { rarity: 'rare' },
    startRebuild: { service: 'gateway' },
    voidMatches: { player: NO_SUCH_ID, since: '2020-01-01', reason: 'test', dryRun: true },
    correctResult: { result: 3, reason: 'test' },
    editMatch: { players: [member.id, rival.id], playedAt: '2020-01-02', reason: 'test', dryRun: true },
    correctReason: { reason: 'test' },
    correctVoidReason: { reason: 'test' },
    undoVoid: { reason: 'test', dryRun: true },
    mergePlayers: { from: member.id, into: rival.id, reason: 'test', dryRun: true },
    undoMerge: { dryRun: true },
    setRatingOrder: { ratingOrder: 'recorded', dryRun: true },
    defineSeason: { from: '9999-12-31', to: '0001-01-01' },
    createTournament: {
      name: 'Cup',
      game: 'classic',
      format: 'swiss',
      play: 'recorded',
      rounds: 3,
      tieBreaks: ['wins'],
      prizes: ['1.00'],
    },
    editTournament: { name: 'Shield', rounds: 3, startsAt: '2999-01-01' },
    enterTournament: { byes: [3] },
    pairRound: { round: 1, pairings: [[rival.id, member.id]] },
    enterBoardResult: { result: 1, forfeit: true, leg: 1 },
    renamePlayer: { nickname: ada.nickname },
    resetPassword: { newPassword: 'secret' },
    banPlayer: { reason: 'test' },
    adjustWallet: { amount: '1.00', reason: 'test' },
  };
}

function goodParams({ route, operationId }) {
  // Ending it would leave the later routes nothing to work on.
  const endsIt = /^DELETE|finish/.test(route);
  if (route.includes('/tournaments/'))
    return { id: endsIt ? NO_SUCH_ID : tournamentId, player: ada.id, round: '1', board: '1' };
  const match = /table|moves|resignation|draw-offer/.test(route) ? tableId : matchId;
  const id = route.includes('/matches/') ? match : route.includes('stefamons') ? '2' : NO_SUCH_ID;
  const player =
    operationId === 'deletePlayer' ? NO_SUCH_ID : route.includes('/admin/') ? member.id : rival.id;
  return {
    id,
    player,
    provider: 'steam',
    code: 'none',
    index: '0',
    board: 'classic',
    game: 'stefamon',
    action: 'buy',
    kind: 'lightsaber',
  };
}

/** A value with one part, at any depth, swapped for an odd one. */
function spoilt(value) {
  if (typeof value !== 'object' || Object.keys(value).length === 0) return oddValue;
  const copyWith = (key) => (part) => Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: part });
  return fc.oneof(
    ...Object.keys(value).map((key) => fc.oneof(oddValue, spoilt(value[key])).map(copyWith(key))),
  );
}

function spoiltRequests(operation) {
  const { route, operationId, parameters, requestBody } = operation;
  const named = (place) => parameters.filter((parameter) => parameter.in === place).map(({ name }) => name);
  const oneOf = (names) => fc.dictionary(fc.constantFrom(...names), oddText, { minKeys: 1, maxKeys: 1 });
  const body = goodBodies()[operationId];
  if (requestBody && !body) throw new Error(`Add a body for ${operationId} to goodBodies.`);
  const faults = [
    fc.record({ headers: oddHeaders }),
    fc.record({ query: oneOf([...named('query').filter((name) => name !== 'token'), 'unknown']) }),
    named('path').length > 0 && fc.record({ params: oneOf(named('path')) }),
    !route.startsWith('GET') && fc.record({ body: oddBody }),
    ...(body ? [1, 2, 3].map(() => fc.record({ body: spoilt(body) })) : []),
  ];
  return fc.oneof(...faults.filter(Boolean)).map(({ params, query, ...rest }) => {
    const values = { ...goodParams(operation), ...params };
    const path = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name]));
    return { body, ...rest, target: `${path}?${new URLSearchParams(query)}` };
  });
}

async function answerTo(target, options) {
  const response = await http.request(target, options);
  const { status, headers } = response;
  if (headers.get('content-type') === 'text/event-stream')
    return response.body.cancel().then(() => ({ status, headers }));
  const text = await response.text();
  return {
    status,
    headers,
    text,
    body: /json/.test(headers.get('content-type')) ? JSON.parse(text) : undefined,
  };
}

test.each(check.operations.map((operation) => [operation.route, operation]))(
  'malformed input to %s never gives a 500, and every answer fits the OpenAPI document',
  async (route, operation) => {
    const [scheme] = operation.security.flatMap(Object.keys);
    for (const { target, ...options } of fc.sample(spoiltRequests(operation), {
      seed: SEED,
      numRuns: TRIES_PER_ROUTE,
    })) {
      const token = operation.operationId === 'logOut' ? await http.logIn(rival.nickname) : ada.token;
      const as = { player: token, referee: refereeKey, admin: adminKey }[scheme];
      const answer = await answerTo(target, { ...options, as });
      const faults = answer.status === 500 ? [answer.text] : check.faultsOfAnswer(route, answer);
      expect(faults.map((fault) => ({ fault, target, options }))).toEqual([]);
    }
  },
);

test('the check itself notices an answer that does not fit', async () => {
  const answer = await http.send(`GET /players/${ada.id}`);
  const faultsWith = (change) => check.faultsOfAnswer('GET /players/{player}', { ...answer, ...change });
  expect(faultsWith({})).toEqual([]);
  expect(faultsWith({ body: { ...answer.body, score: '1000' } })).toHaveLength(1);
  expect(faultsWith({ status: 409 })).toHaveLength(1);
});

test.each([
  ['GET /no-such-route', {}, 404, 'not_found'],
  ['GET /players/%ff', {}, 400, 'invalid_request'],
  ['GET /players/a%00b', {}, 400, 'invalid_request'],
  [`GET /players/${'x'.repeat(300)}`, {}, 404, 'not_found'],
  ['GET /players?cursor=broken', {}, 400, 'invalid_request'],
  ['GET /stefamons?cursor=broken', {}, 400, 'invalid_request'],
  ['POST /players', { body: { nickname: 'x'.repeat(70_000) } }, 413, 'payload_too_large'],
  ['POST /players', { body: '{}', headers: { 'content-type': 'text/plain' } }, 415, 'unsupported_media_type'],
])('case %#: %s gives its own problem', async (route, options, status, code) => {
  const answer = await http.send(route, options);
  expect(answer.headers.get('content-type')).toContain('application/problem+json');
  expect([answer.status, answer.body.status, answer.body.code]).toEqual([status, status, code]);
});

test('a wrong method is a 405 that lists the right ones', async () => {
  const { status, headers } = await http.send('POST /me/ticket');
  expect([status, headers.get('allow')]).toEqual([405, 'GET, HEAD, PUT, DELETE']);
});

test.each([{}, { 'content-type': 'application/json' }])(
  'a POST without a body works with the headers %j',
  async (headers) => {
    expect((await http.send('POST /me/events/token', { as: ada.token, headers })).status).toBe(201);
  },
);

test('a sane request id is echoed, and any other replaced', async () => {
  const idFor = async (id) =>
    (await http.send('GET /games', { headers: { 'x-request-id': id } })).headers.get('x-request-id');
  expect(await idFor('trace-17')).toBe('trace-17');
  expect(await idFor('<b>')).toMatch(/^[0-9a-f-]{36}$/);
});
