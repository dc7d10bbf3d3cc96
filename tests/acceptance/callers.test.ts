import { beforeAll, expect, test } from '@jest/globals';
import { connect } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';
import { openApiCheck } from '../support/openapi-check.js';
import { rawHttp } from '../support/raw-http.js';

const ROLES = ['admin', 'referee', 'scorer'];

const { url, adminKey, refereeKey } = sharedDuelog();
const http = rawHttp(url);

/** Not derived from the routes, so that a route which is opened by mistake fails here. */
const ROUTES_BY_CALLERS = {
  anyone: `POST /players, GET /players, GET /players/{player}, GET /password-rule, POST /sessions, POST /sessions/refresh,
    POST /sessions/guest, GET /sign-in, POST /oidc/{provider}/flows, GET /oidc/callback, POST /sessions/oidc,
    GET /invitations/{code}, POST /keys/redeem, GET /site,
    GET /tournaments, GET /tournaments/{id}, GET /tournaments/{id}/rounds/{round}, GET /tournaments/{id}/standings,
    GET /matches, GET /matches/{id}, GET /matches/{id}/verification, GET /matches/{id}/table,
    GET /matches/{id}/moves, GET /matches/{id}/events, GET /leaderboards/{board}, GET /seasons, GET /boards/{game},
    GET /players/{player}/standings, GET /players/{player}/matches, GET /players/{player}/games/{game},
    GET /players/{player}/games, GET /games, GET /games/{id}, GET /stefamons, GET /stefamons/{id}, GET /health/live, GET /health/ready`,
  player: `GET /me, PATCH /me, DELETE /me, PUT /me/password, GET /me/ledger, GET /me/export,
    PUT /me/credentials, GET /me/identities, POST /me/identities, DELETE /me/identities/{provider},
    POST /invitations, POST /invitations/{code}/accept, DELETE /invitations/{code},
    DELETE /sessions/current, GET /opponents/random, PUT /me/ticket, GET /me/ticket, DELETE /me/ticket,
    POST /challenges, GET /me/challenges, POST /challenges/{id}/accept, DELETE /challenges/{id},
    GET /me/games, GET /me/events, GET /me/socket, POST /matches/{id}/moves, POST /matches/{id}/resignation,
    PUT /matches/{id}/draw-offer, DELETE /matches/{id}/draw-offer, POST /matches/{id}/rematch,
    POST /me/events/token, GET /me/games/{game}, POST /me/games/{game}/actions/{action},
    GET /me/stefamons, POST /me/stefamons, PUT /me/stefamons/order, DELETE /me/stefamons/{id},
    POST /me/character, GET /me/character, DELETE /me/character, POST /me/character/trainings,
    PUT /me/character/equipment/{kind}, DELETE /me/character/equipment/{kind}`,
  'player referee': 'POST /matches, PUT /matches/{id}/result, POST /matches/{id}/abort',
  referee:
    'POST /sessions/verify, POST /sessions/external, PUT /players/{player}/identities/{provider}, PATCH /matches/{id}',
  'referee admin': 'GET /events',
  'referee admin scorer': `POST /results, POST /results/batch, GET /keys/current,
    POST /imports/names, POST /imports/keys, GET /imports/matches,
    POST /tournaments, PATCH /tournaments/{id}, DELETE /tournaments/{id}, POST /tournaments/{id}/finish,
    POST /tournaments/{id}/rounds, PUT /tournaments/{id}/rounds/{round}/boards/{board}`,
  'player referee admin scorer':
    'PUT /tournaments/{id}/entries/{player}, DELETE /tournaments/{id}/entries/{player}',
  'admin scorer': 'POST /admin/voids, PUT /admin/matches/{id}/result, PATCH /admin/matches/{id}',
  admin: `POST /admin/keys, GET /admin/keys, DELETE /admin/keys/{id}, POST /admin/keys/{id}/links, GET /admin/actions,
    GET /admin/site, PATCH /admin/site, PUT /admin/games/{id},
    GET /admin/status, GET /admin/events, GET /admin/disputes, POST /admin/rebuilds, GET /admin/rebuilds/{id},
    GET /admin/voids, PATCH /admin/voids/{id}, POST /admin/voids/{id}/undo, PATCH /admin/matches/{id}/corrections/{index},
    POST /admin/merges, GET /admin/merges, POST /admin/merges/{id}/undo, PUT /admin/boards/{game},
    DELETE /admin/seasons/{id}, PUT /admin/seasons/{id}, GET /admin/players/{player},
    PATCH /admin/players/{player}, DELETE /admin/players/{player}, PUT /admin/players/{player}/password,
    GET /admin/bans, PUT /admin/players/{player}/ban, DELETE /admin/players/{player}/ban, POST /admin/players/{player}/adjustments`,
};
const table = Object.entries(ROUTES_BY_CALLERS).flatMap(([callers, routes]) =>
  routes.split(/,\s+/).map((route) => [route, callers]),
);

let player, guest, named, worthless;

beforeAll(async () => {
  player = await http.newPlayer();
  const loggedOut = await http.logIn(player.nickname);
  await http.must('DELETE /sessions/current', loggedOut);
  const session = await http.must('POST /sessions', undefined, {
    nickname: player.nickname,
    password: 'secret',
  });
  const api = connect(sharedDuelog());
  guest = await api.guest();
  const keysOf = async () =>
    Object.fromEntries(await Promise.all(ROLES.map(async (role) => [role, await api.key(role)])));
  const revoked = Object.values(await keysOf());
  for (const { id } of revoked) await api.admin.delete(`/admin/keys/${id}`);
  named = await keysOf();
  const [, claims] = player.token.split('.');
  worthless = {
    ...Object.fromEntries(revoked.map(({ role, key }) => [`revoked ${role}`, key])),
    madeUpKey: 'duelog_made-up',
    nothing: undefined,
    nonsense: 'nonsense',
    loggedOut,
    unsigned: `${Buffer.from('{"alg":"none"}').toString('base64url')}.${claims}.`,
    refreshToken: session.refreshToken,
    streamToken: (await http.must('POST /me/events/token', player.token)).token,
  };
});

/** With no body and nothing real in the path, a caller who is let in changes nothing. */
async function verdictOn(route, as) {
  const response = await http.request(route.replace(/\{\w+\}/g, 'no-such-thing'), { as });
  await response.body?.cancel();
  return [401, 403, 405, 500].includes(response.status) ? response.status : 'let in';
}

test('the table holds every route of the OpenAPI document', async () => {
  const { operations } = openApiCheck(await http.must('GET /openapi.json'));
  expect(table.map(([route]) => route).sort()).toEqual(operations.map(({ route }) => route).sort());
});

test.each(table)('%s is for: %s', async (route, callers) => {
  const token = route === 'DELETE /sessions/current' ? await http.logIn(player.nickname) : player.token;
  // With no password to ask for, the first of these deletes a guest.
  const isFatal = ['DELETE /me', 'DELETE /sessions/current'].includes(route);
  const valid = {
    ...{ player: token, referee: refereeKey, admin: adminKey },
    'guest player': (isFatal ? await connect(sharedDuelog()).guest() : guest).accessToken,
    ...Object.fromEntries(ROLES.map((role) => [`named ${role}`, named[role].key])),
  };
  const verdicts = {};
  const expected = {};
  for (const [name, credential] of Object.entries({ ...worthless, ...valid })) {
    verdicts[name] = await verdictOn(route, credential);
    const isLetIn =
      callers === 'anyone' || (name in valid && callers.split(' ').includes(name.split(' ').at(-1)));
    expected[name] = isLetIn ? 'let in' : name in valid ? 403 : 401;
  }
  expect(verdicts).toEqual(expected);
});

test('only a stream token works in a query, and only for the stream', async () => {
  // It lasts a minute, which the table above may take.
  const { token } = await http.must('POST /me/events/token', player.token);
  expect(await verdictOn(`GET /me/events?token=${token}`)).toBe('let in');
  expect(await verdictOn(`GET /me/events?token=${player.token}`)).toBe(401);
  expect(await verdictOn(`GET /me?token=${token}`)).toBe(401);
  expect(await verdictOn(`GET /events?token=${refereeKey}`)).toBe(401);
});

test("privateData reaches only the match's players, while logged in, and the keys of referees and admins", async () => {
  const [rival, stranger] = await Promise.all([http.newPlayer(), http.newPlayer()]);
  const { id } = await http.must('POST /matches', refereeKey, {
    game: 'classic',
    players: [player.id, rival.id],
  });
  await http.must(`PATCH /matches/${id}`, refereeKey, { privateData: { ticket: 7 } });
  const seenBy = async (as) => [
    (await http.must(`GET /matches/${id}`, as)).privateData,
    (await http.must(`GET /matches?player=${rival.id}`, as)).items[0].privateData,
  ];
  for (const as of [player.token, rival.token, refereeKey, adminKey])
    expect(await seenBy(as)).toEqual([{ ticket: 7 }, { ticket: 7 }]);
  for (const as of [stranger.token, named.scorer.key, ...Object.values(worthless)])
    expect(await seenBy(as)).toEqual([undefined, undefined]);
});
