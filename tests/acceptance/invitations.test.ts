import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, tally, times, uniqueName } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const { url } = sharedDuelog();
const api = connect(sharedDuelog());

const invite = (maker, game = 'classic', headers?) =>
  bodyOf(maker.post('/invitations', { game }, headers), 201);
const accept = (taker, { code }) => taker.post(`/invitations/${code}/accept`);
const statusOf = async ({ code }) => (await api.anyone.read(`/invitations/${code}`)).status;

test('twenty racing takers make one match', async () => {
  const [maker, ...takers] = await times(21, () => api.guest());
  const invitation = await invite(maker);
  expect(invitation).toMatchObject({
    url: `${url}/invitations/${invitation.code}`,
    maker: maker.ref,
    status: 'open',
  });
  const answers = await Promise.all(takers.map((taker) => accept(taker, invitation)));
  expect(tally(answers)).toEqual({ 201: 1, '409 invitation_closed': 19 });
  const match = answers.find(({ status }) => status === 201).body;
  expect(match).toMatchObject({ startedBy: 'invitation', sides: [{ player: maker.ref }, {}] });
  expect(await api.anyone.read(`/invitations/${invitation.code}`)).toMatchObject({
    status: 'accepted',
    matchId: match.id,
  });
});

test('it waits for its maker to be online and free, in any kind of game', async () => {
  const [maker, taker, other] = await times(3, () => api.player({ stefamonIds: ['1'] }));
  const invitation = await invite(maker, 'stefamon');
  expect(await outcomeOf(accept(maker, invitation))).toBe('409 self_match');
  const { id } = await api.start(maker, other);
  expect(await outcomeOf(accept(taker, invitation))).toBe('409 player_busy');
  await api.referee.post(`/matches/${id}/abort`);
  await maker.delete('/sessions/current');
  expect(await outcomeOf(accept(taker, invitation))).toBe('409 player_offline');
  await api.logIn(maker.nickname);
  expect(await bodyOf(accept(taker, invitation), 201)).toMatchObject({ status: 'ended', ranked: true });
});

test('only its maker withdraws it, a retry gives the same code, and no event holds that', async () => {
  const [maker, taker] = await times(2, () => api.guest());
  const key = { 'idempotency-key': uniqueName() };
  const invitation = await invite(maker, 'classic', key);
  expect(await invite(maker, 'classic', key)).toEqual(invitation);
  const path = `/invitations/${invitation.code}`;
  expect([await outcomeOf(taker.delete(path)), await outcomeOf(maker.delete(path))]).toEqual([
    '403 forbidden',
    '204',
  ]);
  expect(await outcomeOf(accept(taker, invitation))).toBe('409 invitation_closed');
  expect(await outcomeOf(accept(taker, { code: 'made-up' }))).toBe('404 not_found');
  const events = JSON.stringify(await api.admin.read(`/admin/events?player=${maker.id}`));
  expect([events.includes('InvitationMade'), events.includes(invitation.code)]).toEqual([true, false]);
});

test('an eleventh withdraws the oldest', async () => {
  const maker = await api.guest();
  const made = [];
  while (made.length < 11) made.push(await invite(maker));
  expect(await Promise.all(made.map(statusOf))).toEqual(['withdrawn', ...Array(10).fill('open')]);
});

test.each([
  ['ban', ({ id }) => api.admin.put(`/admin/players/${id}/ban`, { reason: 'Test' })],
  ['deletion', (maker) => maker.delete('/me')],
])("its maker's %s withdraws it", async (_, bar) => {
  const [maker, taker] = await times(2, () => api.guest());
  const invitation = await invite(maker);
  await bodyOf(bar(maker), 204);
  expect([await statusOf(invitation), await outcomeOf(accept(taker, invitation))]).toEqual([
    'withdrawn',
    '409 invitation_closed',
  ]);
});
