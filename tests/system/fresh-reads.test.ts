import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, PASSWORD, times, uniqueName } from '../support/api.js';
import { startDuelog } from '../support/index.js';

/** A gateway's calls go to the replicas in turn, so this many requests on each gateway reach both. */
const ASKS = 3;

let duelog;
beforeAll(async () => {
  duelog = await startDuelog({ mode: 'cluster', replicas: 2, env: { DUELOG_RATE_LIMIT: 'off' } });
});
afterAll(() => duelog?.stop());

test('with two gateways and two replicas, no read from memory is older than the last write', async () => {
  const gateways = duelog.urls.map((url) => connect({ ...duelog, url }));
  const [api] = gateways;
  const { admin } = api;
  const ann = await api.player({ nickname: 'Ann' });
  const [bob, cy] = await Promise.all([api.member('Bob'), api.member('Cy')]);
  const lines = ({ items }) =>
    items.map(({ rank, player, score }) => `${rank} ${player.nickname} ${score - 1_000}`).join(', ');
  const reads = {
    top: ['/leaderboards/overall', lines],
    around: [`/leaderboards/overall?around=${ann.id}`, lines],
    history: [
      `/players/${ann.id}/matches`,
      ({ items }) => items.map((row) => `${row.outcome} ${row.opponent.nickname}`).join(', '),
    ],
    rank: [`/players/${ann.id}/standings`, ({ items }) => lines({ items: items.slice(0, 1) })],
    score: ['/me', ({ score }) => score - 1_000],
    bob: ['/players/Bob', ({ id, code }) => code ?? id],
  };

  /** Each call also leaves every replica holding the answers that the next write makes old. */
  async function expectEverywhere(board, history, score, named = bob.id) {
    const rank = board.split(', ').find((line) => line.includes('Ann'));
    const due = { top: board, around: board, rank, history, score, bob: named };
    for (const [name, [path, show]] of Object.entries(reads)) {
      const askOn = async (gateway) => {
        const seen = [];
        while (seen.length < ASKS) seen.push(show((await gateway.as(ann.accessToken).get(path)).body));
        return seen;
      };
      expect({ [name]: (await Promise.all(gateways.map(askOn))).flat() }).toEqual({
        [name]: Array(2 * ASKS).fill(due[name]),
      });
    }
  }
  const reason = 'Test';
  const rename = (player, nickname) => bodyOf(admin.patch(`/admin/players/${player.id}`, { nickname }));

  await api.record(bob, cy);
  await expectEverywhere('1 Bob 1, 2 Ann 0, 3 Cy -1', '', 0);
  const first = await gateways[1].record(ann, cy);
  await api.record(ann, bob);
  await expectEverywhere('1 Ann 2, 2 Bob 0, 3 Cy -2', 'win Bob, win Cy', 2);

  await rename(bob, 'Rob');
  await expectEverywhere('1 Ann 2, 2 Rob 0, 3 Cy -2', 'win Rob, win Cy', 2, 'not_found');
  await rename(cy, 'Bob');
  await expectEverywhere('1 Ann 2, 2 Rob 0, 3 Bob -2', 'win Rob, win Bob', 2, cy.id);
  await rename(cy, 'Cy');
  await rename(bob, 'Bob');

  await admin.put(`/admin/players/${bob.id}/ban`, { reason });
  await expectEverywhere('1 Ann 2, 2 Cy -2', 'win Bob, win Cy', 2);
  await admin.delete(`/admin/players/${bob.id}/ban`);
  await expectEverywhere('1 Ann 2, 2 Bob 0, 3 Cy -2', 'win Bob, win Cy', 2);

  await api.rebuilt(admin.put(`/admin/matches/${first.id}/result`, { result: 0, reason }));
  await expectEverywhere('1 Ann 1, 2 Bob 0, 3 Cy -1', 'win Bob, draw Cy', 1);
  const { mergeId } = await api.rebuilt(admin.post('/admin/merges', { from: bob.id, into: cy.id, reason }));
  await expectEverywhere('1 Ann 1, 2 Cy -1', 'win Cy, draw Cy', 1, cy.id);
  await api.rebuilt(admin.post(`/admin/merges/${mergeId}/undo`));
  await api.rebuilt(admin.post('/admin/voids', { matchId: first.id, reason }));
  await expectEverywhere('1 Ann 1, 2 Bob 0, 3 Cy -1', 'win Bob, voided Cy', 1);

  await api.rebuilt(admin.post('/admin/rebuilds', { service: 'ranking' }));
  await api.record(ann, cy);
  await expectEverywhere('1 Ann 2, 2 Bob 0, 3 Cy -2', 'win Cy, win Bob, voided Cy', 2);
  await admin.delete(`/admin/players/${bob.id}`);
  await expectEverywhere('1 Ann 2, 2 Cy -2', 'win Cy, win null, voided Cy', 2, 'not_found');

  const guest = await api.guest();
  await bodyOf(guest.put('/me/credentials', { nickname: 'Di', password: PASSWORD }));
  await expectEverywhere('1 Ann 2, 2 Di 0, 3 Cy -2', 'win Cy, win null, voided Cy', 2, 'not_found');
  await api.play(ann, guest);
  await expectEverywhere('1 Ann 3, 2 Di -1, 3 Cy -2', 'win Di, win Cy, win null, voided Cy', 3, 'not_found');

  // The replicas race for these batches, while each is being read.
  await times(8, async (index) => {
    const gateway = gateways[index % 2];
    const [winner, loser] = await times(2, () => gateway.member(uniqueName()));
    for (let wins = 1; wins <= 5; wins++) {
      await gateway.record(winner, loser);
      const { anyone } = gateways[wins % 2];
      const [board, history] = await Promise.all([
        anyone.read(`/leaderboards/overall?around=${winner.id}&limit=1`),
        anyone.read(`/players/${winner.id}/matches`),
      ]);
      expect([board.items[0].wins, history.items.length]).toEqual([wins, wins]);
    }
  });
});

test('a battle on one gateway shows at once on the other, and no start passes for an older moment', async () => {
  const gateways = duelog.urls.map((url) => connect({ ...duelog, url }));
  const { admin } = gateways[0];
  const [one, other] = await times(2, () => gateways[0].player({ stefamonIds: ['1'] }));
  const fightOn = (gateway, headers = {}) =>
    gateway.as(one.accessToken).post('/matches', { game: 'stefamon', opponent: other.id }, headers);
  const balanceOn = async (gateway) => Number((await gateway.as(one.accessToken).read('/me')).balance);
  let balance = await balanceOn(gateways[0]);

  for (let round = 0; round < 2 * ASKS; round++) {
    const [here, there] = round % 2 ? gateways : gateways.toReversed();
    const nickname = uniqueName();
    await bodyOf(admin.patch(`/admin/players/${other.id}`, { nickname }));
    const match = await bodyOf(fightOn(here), 201);
    if (match.result === 1) balance += 25;
    const [latest] = (await there.anyone.read(`/matches?player=${one.id}`)).items;
    expect([match.sides[1].player.nickname, latest.id]).toEqual([nickname, match.id]);
    expect(await balanceOn(there)).toBeCloseTo(balance);
  }

  const key = { 'idempotency-key': uniqueName() };
  const { id: matchId } = await bodyOf(fightOn(gateways[0], key), 201);
  await gateways[1].rebuilt(gateways[1].admin.post('/admin/voids', { matchId, reason: 'Test' }));
  for (let ask = 0; ask < ASKS; ask++) expect((await fightOn(gateways[0], key)).body.status).toBe('voided');

  const everywhere = async () =>
    new Set((await times(2 * ASKS, (index) => fightOn(gateways[index % 2]))).map(({ outcome }) => outcome));
  await bodyOf(other.patch('/me', { directMatches: false }));
  expect(await everywhere()).toEqual(new Set(['409 challenge_required']));
  await one.delete('/sessions/current');
  expect(await everywhere()).toEqual(new Set(['401 unauthenticated']));
});
