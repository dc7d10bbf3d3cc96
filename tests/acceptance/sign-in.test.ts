import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, tally, times, uniqueName } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const stack = sharedDuelog();
const api = connect(stack);

const asGuest = (deviceSecret) => api.anyone.post('/sessions/guest', { deviceSecret });
const external = (subject, rest = {}) =>
  api.referee.post('/sessions/external', { provider: 'steam', subject, ...rest });
const outsider = async (subject = randomUUID(), rest = {}) => ({
  ...api.playerIn(await bodyOf(external(subject, rest), 201)),
  subject,
});
const link = ({ id }, subject, accessToken?, provider = 'steam') =>
  outcomeOf(api.referee.put(`/players/${id}/identities/${provider}`, { subject, accessToken }));
const isOnBoard = async ({ id }) => {
  const { status, body } = await api.anyone.get(`/leaderboards/overall?around=${id}`);
  return status === 200 && body.items.some(({ player }) => player.id === id);
};

test.each([
  ['secret', (secret) => asGuest(secret)],
  ['subject', (subject) => external(subject, { nickname: `S ${subject.slice(0, 8)}` })],
])('twenty racing first logins with one %s make one player, who is paid once', async (_, logIn) => {
  const way = randomUUID();
  const answers = await times(20, () => logIn(way));
  expect(tally(answers)).toEqual({ 201: 20 });
  expect(new Set(answers.map(({ body }) => body.player.id)).size).toBe(1);
  expect((await api.playerIn(answers[0].body).read('/me/ledger')).items).toMatchObject([
    { amount: '350.00' },
  ]);
});

describe('a guest', () => {
  test('needs a long secret, and gets a nickname', async () => {
    expect((await asGuest('x'.repeat(21))).body.errors).toMatchObject([{ path: 'deviceSecret' }]);
    expect(await (await api.guest()).read('/me')).toMatchObject({
      nickname: expect.stringMatching(/^Guest \d+$/),
      guest: true,
      hasPassword: false,
      online: true,
    });
  });

  test('is told how to set a first password', async () => {
    const change = { currentPassword: '', newPassword: PASSWORD };
    expect((await (await api.guest()).put('/me/password', change)).body.detail).toContain('/me/credentials');
  });

  test('plays unranked and off the boards, and signs up with all that they own', async () => {
    const [guest, rival] = await Promise.all([api.guest(), api.player()]);
    await bodyOf(guest.post('/me/stefamons', { stefamonId: '1' }), 201);
    for (const match of [await api.play(guest, rival), await api.record(guest, rival)])
      expect(match).toMatchObject({ ranked: false, unrankedReason: 'guest' });
    expect([await isOnBoard(guest), (await rival.read('/me')).score]).toEqual([false, 1000]);

    const nickname = uniqueName();
    const signUp = (name, password = PASSWORD) => guest.put('/me/credentials', { nickname: name, password });
    expect(await outcomeOf(signUp(rival.nickname))).toBe('409 nickname_taken');
    expect(await outcomeOf(signUp(nickname, 'abc'))).toBe('400 invalid_request');
    expect(await bodyOf(signUp(nickname))).toMatchObject({
      id: guest.id,
      nickname,
      guest: false,
      hasPassword: true,
    });
    expect(await outcomeOf(signUp(nickname))).toBe('409 has_password');
    expect(await outcomeOf(asGuest(guest.deviceSecret))).toBe('401 invalid_credentials');

    const again = await api.logIn(nickname);
    expect((await again.read('/me/stefamons')).items).toMatchObject([{ id: '1' }]);
    expect((await again.read(`/players/${guest.id}/matches`)).items).toHaveLength(2);
    expect(await isOnBoard(guest)).toBe(true);
    expect(await api.play(guest, rival)).toMatchObject({ ranked: true });
  });

  test('stays off the boards when a ban is lifted', async () => {
    const guest = await api.guest();
    await api.admin.put(`/admin/players/${guest.id}/ban`, { reason: 'Test' });
    await api.admin.delete(`/admin/players/${guest.id}/ban`);
    expect(await isOnBoard(guest)).toBe(false);
  });

  test('cannot be given a ranked result by an edit', async () => {
    const [guest, ann, bob] = await Promise.all([api.guest(), api.member(), api.member()]);
    const { id } = await api.record(ann, bob);
    const edit = await api.admin.patch(`/admin/matches/${id}`, {
      players: [ann.id, guest.id],
      reason: 'Test',
    });
    expect(edit.body.errors).toMatchObject([{ path: 'players', message: expect.stringContaining('guest') }]);
  });
});

test('a player renames themselves once, and their old name is free', async () => {
  const [ann, bob] = await api.players(2);
  const nickname = uniqueName();
  expect(await outcomeOf(ann.patch('/me', { nickname: bob.nickname }))).toBe('409 nickname_taken');
  expect(await bodyOf(ann.patch('/me', { nickname, directMatches: false }))).toMatchObject({
    nickname,
    directMatches: false,
  });
  expect(await outcomeOf(ann.patch('/me', { nickname }))).toBe('200');
  expect(await outcomeOf(ann.patch('/me', { nickname: uniqueName() }))).toBe('409 renamed_recently');
  expect(await outcomeOf(bob.patch('/me', { nickname: ann.nickname }))).toBe('200');
  expect(await outcomeOf(bob.patch('/me', {}))).toBe('400 invalid_request');
});

describe('an outside identity', () => {
  test('makes a ranked player, with a number after a nickname that is taken', async () => {
    const { nickname } = await api.member();
    const player = await outsider(undefined, { nickname });
    expect(player.nickname).toMatch(new RegExp(`^${nickname} \\d+$`));
    expect((await outsider(player.subject, { nickname: uniqueName() })).ref).toEqual(player.ref);
    expect([(await player.read('/me')).guest, await isOnBoard(player)]).toEqual([false, true]);
  });

  test("gives a member their first way in, and needs the consent of anybody else's own token", async () => {
    const [member, ann, bob] = await Promise.all([api.member(), api.player(), api.player()]);
    const [first, second] = [randomUUID(), randomUUID()];
    expect([await link(member, first), await link(member, first)]).toEqual(['204', '204']);
    expect((await outsider(first)).id).toBe(member.id);
    expect(await link(member, second)).toBe('409 already_linked');
    expect(await link(ann, first)).toBe('409 identity_taken');
    for (const token of [undefined, 'nonsense', bob.accessToken, ann.refreshToken])
      expect(await link(ann, second, token)).toBe('403 consent_required');
    expect(await link(ann, second, ann.accessToken)).toBe('204');
    expect(await link(ann, first, ann.accessToken)).toBe('409 identity_taken');
    expect((await ann.read('/me/identities')).items).toMatchObject([{ provider: 'steam', subject: second }]);
  });

  test.each(['', ' ', 42])(
    'is not %j, which many people would share or JSON would round',
    async (subject) => {
      expect((await external(subject)).body.errors).toMatchObject([{ path: 'subject' }]);
    },
  );

  test('has one owner, and a member one link, under a race', async () => {
    const [members, subject] = [await api.members(10), randomUUID()];
    const outcomes = await Promise.all(members.map((member) => link(member, subject)));
    expect(outcomes.toSorted()).toEqual(['204', ...Array(9).fill('409 identity_taken')]);
    const member = await api.member();
    expect((await times(10, () => link(member, randomUUID()))).toSorted()).toEqual([
      '204',
      ...Array(9).fill('409 already_linked'),
    ]);
  });

  test('is free once unlinked, and the last one stays even under a race', async () => {
    const player = await outsider();
    const subjects = { steam: player.subject, discord: randomUUID() };
    await link(player, subjects.discord, player.accessToken, 'discord');
    const answers = await Promise.all(
      Object.keys(subjects).map((name) => player.delete(`/me/identities/${name}`)),
    );
    expect(tally(answers)).toEqual({ 204: 1, '409 last_identity': 1 });
    const provider = answers[0].status === 204 ? 'steam' : 'discord';
    expect(await outcomeOf(player.delete(`/me/identities/${provider}`))).toBe('404 not_found');
    expect((await outsider(subjects[provider], { provider })).id).not.toBe(player.id);
  });
});

test('a ban holds on every way in', async () => {
  const [guest, player] = await Promise.all([api.guest(), outsider()]);
  for (const { id } of [guest, player]) await api.admin.put(`/admin/players/${id}/ban`, { reason: 'Test' });
  expect(tally([await asGuest(guest.deviceSecret), await external(player.subject)])).toEqual({
    '403 banned': 2,
  });
});

test('a player without a password exports and deletes their account, which frees its ways in', async () => {
  const [guest, subject] = [await api.guest(), randomUUID()];
  await link(guest, subject, guest.accessToken);
  expect((await guest.read('/me/export')).identities).toMatchObject([{ provider: 'steam', subject }]);
  expect(await outcomeOf(guest.delete('/me'))).toBe('204');
  for (const { id } of [await api.guest(guest.deviceSecret), await outsider(subject)])
    expect(id).not.toBe(guest.id);

  const told =
    JSON.stringify(await api.admin.read(`/admin/events?player=${guest.id}&limit=100`)) + stack.output();
  expect(told).toContain('IdentityLinked');
  expect(told).not.toMatch(new RegExp(`${subject}|${guest.deviceSecret}`));
  expect((await (await api.player()).delete('/me')).body.errors).toEqual([
    { path: 'password', message: 'Required' },
  ]);
});
