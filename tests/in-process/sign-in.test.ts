import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { createClient } from '@duelog/client';
import { freePort, LOOPBACK } from '@duelog/local-stack';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, uniqueName } from '../support/api.js';
import { browse, startOpenIdProvider } from '../support/openid-provider.js';
import { runCommand } from '../support/run-command.js';
import { startInProcess } from '../support/start-in-process.js';

/** Only named, and never fetched. */
const GAME_PAGE = 'https://game.example.com/back?level=3';

let stack, api, provider, returnTo;

beforeAll(async () => {
  const PORT = String(await freePort());
  const DUELOG_URL = `http://${LOOPBACK}:${PORT}`;
  provider = await startOpenIdProvider(DUELOG_URL);
  stack = await startInProcess({
    ...{ PORT, DUELOG_URL, DUELOG_CORS_ORIGINS: new URL(GAME_PAGE).origin, DUELOG_REPEAT_LIMIT: '1' },
    DUELOG_OIDC_PROVIDERS: JSON.stringify([
      { name: 'club', ...provider.setting },
      { name: 'basic', label: 'By header', ...provider.setting, clientAuth: 'basic' },
      { name: 'misspelt', ...provider.setting, clientSecret: 'wrong' },
      { name: 'gone', ...provider.setting, issuer: `http://${LOOPBACK}:${await freePort()}` },
    ]),
  });
  api = connect(stack);
  returnTo = `${stack.url}/signed-in`;
});

beforeEach(
  () =>
    void Object.assign(provider.script, {
      subject: randomUUID(),
      claims: {},
      codeSeconds: 60,
      fault: undefined,
    }),
);

afterAll(() => Promise.all([stack?.stop(), provider?.stop()]));

const begin = (name = 'club', page = returnTo) => api.anyone.post(`/oidc/${name}/flows`, { returnTo: page });

/** What a browser comes back with. */
async function journey(name?, page = returnTo) {
  const { url, flow } = await bodyOf(begin(name, page), 201);
  return { flow, response: new URL((await browse(url, page)).at(-1)).hash };
}
const finish = (ending) => api.anyone.post('/sessions/oidc', ending);
const signIn = async (name?) => api.playerIn(await bodyOf(finish(await journey(name)), 201));

describe('OpenID Connect', () => {
  test('makes a player once, by the code flow with PKCE, and puts no token in an address', async () => {
    provider.script.claims = { preferred_username: 'Ada L', name: 'Ada Lovelace' };
    const duelog = createClient({ url: stack.url });
    const { url, flow } = await duelog.beginOidc({ provider: 'club', returnTo: GAME_PAGE });
    expect(Object.fromEntries(new URL(url).searchParams)).toMatchObject({
      response_type: 'code',
      code_challenge_method: 'S256',
    });
    const addresses = await browse(url, GAME_PAGE);
    expect(addresses.join()).not.toMatch(/token|eyJ/);
    await duelog.logInWithOidc({ flow, response: new URL(addresses.at(-1)).hash });
    const me = await duelog.getMe();
    expect(me).toMatchObject({ nickname: 'Ada L', guest: false, balance: '350.00' });
    expect([(await signIn()).id, (await signIn('basic')).id]).toEqual([me.id, me.id]);
  });

  test('never joins accounts by e-mail address, nor shows one', async () => {
    provider.script.claims = {
      email: 'ann@example.com',
      email_verified: true,
      preferred_username: 'ann@example.com',
    };
    const first = await signIn();
    provider.script.subject = randomUUID();
    expect((await signIn()).id).not.toBe(first.id);
    expect(first.nickname).toMatch(/^Player \d+$/);
  });

  test('links an account to one player, who then signs in by it until they are banned', async () => {
    const [guest, other] = [await api.guest(), await api.player()];
    const link = async (player) => outcomeOf(player.post('/me/identities', await journey()));
    expect([await link(guest), await link(other)]).toEqual(['204', '409 identity_taken']);
    expect(await (await signIn()).read('/me')).toMatchObject({ id: guest.id, guest: false });
    const ending = await journey();
    provider.script.subject = randomUUID();
    expect(await link(guest)).toBe('409 already_linked');
    await api.admin.put(`/admin/players/${guest.id}/ban`, { reason: 'Test' });
    expect(await outcomeOf(finish(ending))).toBe('403 banned');
  });

  test("is out of the referee's reach", async () => {
    const [{ id }, subject] = [await api.member(), 'somebody'];
    expect(await outcomeOf(api.referee.post('/sessions/external', { provider: 'club', subject }))).toBe(
      '403 provider_reserved',
    );
    expect(await outcomeOf(api.referee.put(`/players/${id}/identities/club`, { subject }))).toBe(
      '403 provider_reserved',
    );
  });

  test.each([
    'https://elsewhere.example.com/',
    'https://game.example.com.example.net/',
    'https://game.example.com@example.net/',
    '//example.net',
    'javascript:alert(1)',
  ])('does not return to %s', async (page) => {
    expect((await begin('club', page)).body.errors).toMatchObject([{ path: 'returnTo' }]);
    const state = `x.${Buffer.from(page).toString('base64url')}`;
    const callback = await fetch(`${stack.url}/api/oidc/callback?code=x&state=${state}`, {
      redirect: 'manual',
    });
    expect([callback.status, (await callback.json()).errors[0].path]).toEqual([400, 'state']);
  });

  const scripted = (change) => () => (Object.assign(provider.script, change), journey());
  const followedBy =
    (act, first = journey) =>
    async () => {
      const ending = await first();
      return { ...ending, ...(await act(ending)) };
    };
  const failing = (fault) => followedBy(() => void (provider.script.fault = fault));
  const REFUSED = '400 sign_in_failed';
  const DOWN = '502 provider_unavailable';

  test.each([
    ['a wrong state', REFUSED, /state/, followedBy(async () => ({ response: (await journey()).response }))],
    ['a wrong nonce', REFUSED, /nonce/, scripted({ claims: { nonce: 'other' } })],
    ['a wrong issuer', REFUSED, /"iss"/, scripted({ claims: { iss: 'https://other.example.com' } })],
    [
      'a response from another issuer',
      REFUSED,
      /"iss"/,
      followedBy(({ response }) => ({ response: response.replace('iss=http', 'iss=https') })),
    ],
    ['a wrong audience', REFUSED, /"aud"/, scripted({ claims: { aud: 'other' } })],
    ['an expired ID token', REFUSED, /"exp"/, scripted({ claims: { exp: 1 } })],
    ['an expired code', REFUSED, /expired/, followedBy(() => delay(1_100), scripted({ codeSeconds: 1 }))],
    [
      'a reused code',
      REFUSED,
      /used before/,
      followedBy(async (ending) => void (await bodyOf(finish(ending), 201))),
    ],
    ['a forged flow', REFUSED, /did not begin here/, followedBy(({ flow }) => ({ flow: `${flow}x` }))],
    ['a person who says no', REFUSED, /access_denied/, scripted({ subject: undefined })],
    ['a wrong client secret', REFUSED, /invalid_client/, () => journey('misspelt')],
    ['a provider that goes down', DOWN, /club does not answer/, failing('down')],
    ['a provider that hangs', DOWN, /club does not answer.*time/, failing('hangs')],
    ['a flow of over ten minutes', REFUSED, /too long/, followedBy(() => void stack.clock.skip(601_000))],
  ])('%s gives %s, and no session', async (_, outcome, cause, prepare) => {
    const ending = await prepare();
    const logins = () => api.admin.read('/admin/events?type=PlayerLoggedIn&limit=1');
    const before = await logins();
    const answer = await finish(ending);
    expect([answer.outcome, answer.body.detail]).toEqual([outcome, expect.stringMatching(cause)]);
    expect((await logins()).items).toEqual(before.items);
  });

  test('a provider that is down from the start is named, and an unknown one is not found', async () => {
    expect([await outcomeOf(begin('gone')), await outcomeOf(begin('nobody'))]).toEqual([
      DOWN,
      '404 not_found',
    ]);
  });
});

test('invitations count towards the repeat limit, and they and the links to keys lapse', async () => {
  const [maker, taker] = [await api.player({ stefamonIds: ['1'] }), await api.player({ stefamonIds: ['1'] })];
  const invite = async () => (await bodyOf(maker.post('/invitations', { game: 'stefamon' }), 201)).code;
  for (const reason of [null, 'repeat_limit'])
    expect((await taker.post(`/invitations/${await invite()}/accept`)).body.unrankedReason).toBe(reason);

  const [code, link] = [
    await invite(),
    await bodyOf(api.admin.post(`/admin/keys/${(await api.key('scorer')).id}/links`), 201),
  ];
  stack.clock.skip(86_400_000);
  expect((await api.anyone.read(`/invitations/${code}`)).status).toBe('expired');
  expect(await outcomeOf((await api.guest()).post(`/invitations/${code}/accept`))).toBe(
    '409 invitation_closed',
  );
  expect(await outcomeOf(api.anyone.post('/keys/redeem', { code: link.code }))).toBe('409 link_invalid');
});

test('the command makes, links, lists and revokes a key, shows its actions, and links a member', async () => {
  const duelog = async (...args) => (await runCommand(args, stack.env)).stdout;
  const { id, key } = JSON.parse(await duelog('key', 'add', 'Deputy', '--role', 'admin', '--json'));
  await runCommand(['player', 'add', 'Ana Silva'], { ...stack.env, DUELOG_ADMIN_KEY: key });
  expect(await duelog('actions', '--key', id)).toMatch(/Deputy +admin +accounts.register +Ana Silva/);
  expect(await duelog('key', 'link', id)).toContain(`${stack.url}/operator#code=`);
  expect(await duelog('key', 'list')).toContain(id);
  await duelog('key', 'revoke', id);
  expect(await duelog('key', 'list')).not.toContain(id);
  await duelog('player', 'link', 'Ana Silva', 'steam', '42');
  expect(
    (await api.referee.post('/sessions/external', { provider: 'steam', subject: '42' })).body.player.nickname,
  ).toBe('Ana Silva');

  const { player, accessToken } = JSON.parse(
    await duelog('player', 'session', 'epic', '7', '--nickname', 'Gordon', '--json'),
  );
  await duelog('player', 'link', 'Gordon', 'steam', '43', '--access-token', accessToken);
  expect(await duelog('player', 'session', 'steam', '43')).toMatch(new RegExp(`Gordon\\nId +${player.id}`));
  expect(await duelog('player', 'show', 'Gordon')).toMatch(/Guest +no\nPassword +no/);
});

test('new guests share the rate limit of registrations, and a known one still gets in', async () => {
  const known = await api.guest();
  while ((await api.anyone.post('/players', {})).status !== 429);
  expect(await outcomeOf(api.anyone.post('/sessions/guest', { deviceSecret: randomUUID() }))).toBe(
    '429 rate_limited',
  );
  expect((await api.guest(known.deviceSecret)).id).toBe(known.id);
});

test('the settings rank guests, turn them away, and close registration to all but the keys', async () => {
  const newGuest = () => outcomeOf(api.anyone.post('/sessions/guest', { deviceSecret: randomUUID() }));
  const deviceSecret = randomUUID();
  await bodyOf(api.referee.post('/sessions/guest', { deviceSecret }), 201);

  await stack.restart({ DUELOG_GUESTS: 'ranked', DUELOG_REGISTRATION: 'closed' });
  const [guest, member] = [await api.guest(deviceSecret), await api.member()];
  await bodyOf(api.admin.put(`/admin/players/${member.id}/password`, { newPassword: PASSWORD }), 204);
  expect(await api.play(guest, await api.logIn(member.nickname))).toMatchObject({ ranked: true });
  expect((await api.anyone.read('/leaderboards/classic')).items[0].player).toEqual(guest.ref);
  const registration = outcomeOf(api.anyone.post('/players', { nickname: uniqueName(), password: PASSWORD }));
  expect([await registration, await newGuest(), await outcomeOf(finish(await journey()))]).toEqual(
    Array(3).fill('403 registration_closed'),
  );
  expect(await outcomeOf(api.referee.post('/sessions/external', { provider: 'steam', subject: 'new' }))).toBe(
    '201',
  );

  await stack.restart({ DUELOG_GUESTS: 'off', DUELOG_REGISTRATION: 'open' });
  expect([await newGuest(), (await api.guest(deviceSecret)).id]).toEqual(['403 guests_off', guest.id]);
  expect(await api.anyone.read('/sign-in')).toEqual({
    guests: 'off',
    registration: 'open',
    providers: expect.arrayContaining([{ name: 'club', label: 'Club' }]),
  });
});
