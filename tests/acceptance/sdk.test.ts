import { createClient, isProblem, memoryStore } from '@duelog/client';
import { expect, test } from '@jest/globals';
import { PASSWORD, uniqueName } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const { url, adminKey, refereeKey } = sharedDuelog();

async function newPlayer(options = {}) {
  const duelog = createClient({ url, ...options });
  const credentials = { nickname: uniqueName(), password: PASSWORD };
  const { id } = await duelog.register(credentials);
  await duelog.logIn(credentials);
  return { duelog, id };
}

test('clients that share a refused token keep the login alive between them', async () => {
  const store = memoryStore();
  const { duelog, id } = await newPlayer({ store });
  await store.set({ ...(await store.get()), accessToken: 'spoilt' });
  const clients = [duelog, createClient({ url, store })];
  const answers = await Promise.all([...clients, ...clients, ...clients].map((client) => client.getMe()));
  expect(answers.map((me) => me.id)).toEqual(Array(6).fill(id));
  await duelog.logOut();
  expect(isProblem(await clients[1].getMe().catch((error) => error), 'unauthenticated')).toBe(true);
});

test('a command whose answer is lost acts once, and its ledger is read across pages', async () => {
  const { duelog, id } = await newPlayer();
  let toLose = 2;
  const lossy = async (...request) => {
    const response = await fetch(...request);
    if (toLose-- > 0) throw new TypeError('lost');
    return response;
  };
  await createClient({ url, key: adminKey, fetch: lossy }).adjustWallet({
    player: id,
    amount: '5',
    reason: 'prize',
  });
  const amounts = [];
  for await (const { amount } of duelog.each('getLedger', { limit: 1 })) amounts.push(amount);
  expect(amounts).toEqual(['5.00', '350.00']);
});

test('the caller is told of a 202, of bad fields, and can have CSV', async () => {
  const told = [];
  const { duelog, id } = await newPlayer({ onPending: (operation) => told.push(operation) });
  const reply = await duelog.request('updateMe', { directMatches: false }, { respondAsync: true });
  expect([reply.pending, told.at(-1)]).toEqual([true, 'updateMe']);
  await expect(duelog.register({ nickname: '!', password: PASSWORD })).rejects.toMatchObject({
    status: 400,
    errors: [{ path: 'nickname' }],
  });
  expect((await duelog.csv('getHistory', { player: id })).text).toMatch(/^matchId,endedAt,/);
});

test("a player's stream tells of their match, and throws once they are banned", async () => {
  const [{ duelog, id }, other] = await Promise.all([newPlayer(), newPlayer()]);
  const events = duelog.myEvents();
  expect((await events.next()).value.type).toBe('state');
  const match = await createClient({ url, key: refereeKey }).startMatch({
    game: 'classic',
    players: [id, other.id],
  });
  expect((await events.next()).value).toMatchObject({ type: 'match.started', data: { id: match.id } });
  await createClient({ url, key: adminKey }).banPlayer({ player: id, reason: 'test' });
  const drain = async () => {
    while (!(await events.next()).done);
  };
  await expect(drain()).rejects.toMatchObject({ code: 'banned' });
  expect(await duelog.session()).toBeNull();
});
