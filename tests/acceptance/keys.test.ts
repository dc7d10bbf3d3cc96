import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, tally, times, uniqueName } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';
import { rawHttp } from '../support/raw-http.js';

const stack = sharedDuelog();
const api = connect(stack);

const revoke = ({ id }) => bodyOf(api.admin.delete(`/admin/keys/${id}`), 204);
const redeem = ({ code }, headers?) => api.anyone.post('/keys/redeem', { code }, headers);

test("a key is shown once, and its holder's actions are listed under its name after it is revoked", async () => {
  const scorer = await api.key('scorer', 'Thursday <b>');
  const listed = async () => (await api.admin.read('/admin/keys')).items.filter(({ id }) => id === scorer.id);
  const ref = { id: scorer.id, name: 'Thursday <b>', role: 'scorer' };
  expect(await listed()).toEqual([{ ...ref, createdAt: scorer.createdAt }]);
  expect(await scorer.read('/keys/current')).toEqual(ref);

  const [ann, bob] = [
    await api.member(),
    await bodyOf(scorer.post('/players', { nickname: uniqueName() }), 201),
  ];
  const match = await bodyOf(
    scorer.post('/results', { game: 'classic', players: [ann.id, bob.id], result: 1 }),
    201,
  );
  await revoke(scorer);
  expect([await outcomeOf(scorer.get('/keys/current')), await listed()]).toEqual(['401 unauthenticated', []]);
  expect(await outcomeOf(scorer.post('/players', { nickname: uniqueName() }))).toBe('401 unauthenticated');

  expect(await api.admin.readAll(`/admin/actions?key=${scorer.id}`, 1)).toMatchObject([
    { key: ref, action: 'battles.recordResult', data: { matchId: match.id } },
    { key: ref, action: 'accounts.register', player: { id: bob.id, nickname: bob.nickname } },
  ]);
  expect((await api.admin.get('/admin/actions?key=Thursday')).body.errors).toMatchObject([{ path: 'key' }]);
  const { items } = await api.admin.read('/admin/actions?role=admin&limit=100');
  expect(items.find(({ data }) => data.keyId === scorer.id)).toMatchObject({
    action: 'accounts.revokeKey',
    key: { id: null, name: null, role: 'admin' },
  });
  expect(JSON.stringify(items) + stack.output()).not.toContain(scorer.key);
});

test('a retry gives the same key, and makes no second', async () => {
  const [name, headers] = [uniqueName(), { 'idempotency-key': uniqueName() }];
  const make = () => bodyOf(api.admin.post('/admin/keys', { name, role: 'referee' }, headers), 201);
  const made = await make();
  expect(await make()).toEqual(made);
  expect(await api.as(made.key).read('/keys/current')).toEqual({ id: made.id, name, role: 'referee' });
  await revoke(made);
});

test('revoking ends an open feed, which hears of nothing later', async () => {
  const [referee, ann, bob] = await Promise.all([api.key('referee'), api.member(), api.member()]);
  const feed = await rawHttp(stack.url).listen('/events', { as: referee.key });
  await feed.heard('match.ended', (await api.record(ann, bob)).id);
  await revoke(referee);
  const later = await api.record(ann, bob);
  await feed.ended();
  expect(feed.text()).not.toContain(later.id);
});

test('a named key may send a large body until it is revoked', async () => {
  const [scorer, ann, bob] = await Promise.all([api.key('scorer'), api.member(), api.member()]);
  const results = Array.from({ length: 600 }, () => ({
    game: 'classic',
    players: [ann.id, bob.id],
    result: 1,
    externalId: uniqueName(),
  }));
  const send = () => outcomeOf(scorer.post('/results/batch', { results, dryRun: true }));
  expect(await send()).toBe('200');
  await revoke(scorer);
  expect(await send()).toBe('401 unauthenticated');
});

test("a link gives one device a secret of its own, which goes with the key's", async () => {
  const scorer = await api.key('scorer');
  const makeLink = () => bodyOf(api.admin.post(`/admin/keys/${scorer.id}/links`), 201);
  const [link, unused] = [await makeLink(), await makeLink()];
  expect(link.url).toBe(`${stack.url}/operator#code=${link.code}`);
  const keyOf = (index) => ({ 'idempotency-key': `${link.code}-${index}` });
  const answers = await times(10, (index) => redeem(link, keyOf(index)));
  expect(tally(answers)).toEqual({ 201: 1, '409 link_invalid': 9 });

  const winner = answers.findIndex(({ status }) => status === 201);
  const { key } = answers[winner].body;
  expect([key === scorer.key, (await redeem(link, keyOf(winner))).body.key]).toEqual([false, key]);
  expect((await api.as(key).read('/keys/current')).id).toBe(scorer.id);
  await revoke(scorer);
  expect(await outcomeOf(api.as(key).get('/keys/current'))).toBe('401 unauthenticated');
  expect(await outcomeOf(redeem(unused))).toBe('409 link_invalid');
});

test('a retry from another device of the same admin is refused, and is given no dead secret', async () => {
  const admin = await api.key('admin');
  const phone = api.as(
    (await bodyOf(redeem(await bodyOf(admin.post(`/admin/keys/${admin.id}/links`), 201)), 201)).key,
  );
  for (const [path, body] of [
    ['/admin/keys', { name: uniqueName(), role: 'scorer' }],
    [`/admin/keys/${admin.id}/links`, undefined],
  ] as const) {
    const headers = { 'idempotency-key': uniqueName() };
    const made = await bodyOf(admin.post(path, body, headers), 201);
    expect(await outcomeOf(phone.post(path, body, headers))).toBe('422 idempotency_key_reused');
    expect(await bodyOf(admin.post(path, body, headers), 201)).toEqual(made);
  }
  await revoke(admin);
});
