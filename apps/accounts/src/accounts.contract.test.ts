import {
  accountSchema,
  accountsCalls,
  ledgerEntrySchema,
  playerSchema,
  sessionSoFarSchema,
} from '@duelog/contracts';
import { fieldsByType, sampleCommits, sampleEvents, sampleFields } from '@duelog/contracts/testing';
import { loadGames } from '@duelog/games';
import { runAlone } from '@duelog/service-kit/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { start } from './main.js';
import { Erasables } from './storage/erasables.js';

let accounts;
beforeAll(async () => (accounts = await runAlone('accounts', start, await loadGames({ DUELOG_GAMES: [] }))));
afterAll(() => accounts.close());

const register = async (nickname, actions = []) =>
  (await accounts.call(accountsCalls.register, { nickname, password: 'secret', actions })).id;
const account = (playerId) => accounts.call(accountsCalls.account, { playerId });

test('what it publishes fits the schemas, and holds no secret or personal text', async () => {
  const input = { name: 'Vosk', email: 'vosk@example.com', side: 'sith', saberColor: 'red' };
  const playerId = await register('Ann', [{ game: 'jedi-vs-sith', action: 'create', input }]);
  const { refreshToken } = await accounts.call(accountsCalls.logIn, { nickname: 'ann', password: 'secret' });
  await accounts.call(accountsCalls.refresh, { refreshToken });
  await accounts.call(accountsCalls.rename, { playerId, nickname: 'Annabel' });
  await accounts.call(accountsCalls.resetPassword, { playerId, newPassword: 'hidden' });
  await accounts.call(accountsCalls.adjustWallet, { playerId, cents: 1, reason: 'Rude to refuse' });
  const [ended] = sampleEvents('battles', 'MatchEnded');
  const winnerId = ended.sides[ended.result - 1].playerId;
  const won = JSON.stringify(ended).replaceAll(winnerId, playerId).replaceAll(ended.matchId, 'won-by-ann');
  await accounts.deliver('battles', [{ events: [{ type: 'MatchEnded', data: JSON.parse(won) }] }]);
  await accounts.call(accountsCalls.ban, { playerId, reason: 'Rude' });
  await accounts.call(accountsCalls.unban, { playerId });
  await accounts.call(accountsCalls.delete, { playerId });

  const events = await accounts.published();
  const sampled = sampleCommits('accounts').flatMap((commit) => commit.events.map(({ type }) => type));
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(sampled));
  expect(fieldsByType(events)).toMatchObject(sampleFields('accounts'));
  expect(JSON.stringify(events)).not.toMatch(/"Ann|vosk|secret|hidden|argon|Rude/i);
  expect(await accounts.connection.collection('erasables').countDocuments({ playerId })).toBe(0);
});

test("battles' frozen samples pay a reward once, and set who is playing", async () => {
  const ids = [await register('Rook'), await register('Pawn'), await register('Knight')];
  const story = sampleEvents('accounts', 'PlayerRegistered').reduce(
    (text, { playerId }, index) => text.replaceAll(playerId, ids[index]),
    JSON.stringify(sampleCommits('battles')),
  );
  const [battle, opening, ...rest] = JSON.parse(story);
  const { sides, result } = battle.events[0].data;

  await accounts.deliver('battles', [battle, battle, opening]);
  expect(await account(sides[result - 1].playerId)).toMatchObject({
    balance: '375.00',
    currentMatchId: opening.events[0].data.matchId,
  });
  await accounts.deliver('battles', rest);
  expect((await Promise.all(ids.map(account))).map(({ playing }) => playing)).toEqual([false, false, false]);
});

test("its answers fit the API's schemas, but for what the gateway adds", async () => {
  const playerId = await register('Dee');
  const session = await accounts.call(accountsCalls.logIn, { nickname: 'Dee', password: 'secret' });
  const entry = await accounts.call(accountsCalls.adjustWallet, { playerId, cents: 150, reason: 'Prize' });
  const [found, unknown] = await accounts.call(accountsCalls.findPlayers, { references: ['dee', 'Nobody'] });

  expect(sessionSoFarSchema.parse(session).player).toMatchObject({ id: playerId, online: true });
  expect(playerSchema.omit({ score: true }).parse(found)).toMatchObject({ id: playerId, nickname: 'Dee' });
  expect(unknown).toBeNull();
  expect(
    accountSchema.omit({ score: true, directMatches: true }).parse(await account(playerId)),
  ).toMatchObject({ balance: '351.50', ban: null });
  expect(ledgerEntrySchema.parse(entry)).toEqual(entry);
  expect((await accounts.call(accountsCalls.ledger, { playerId, limit: 1 })).items).toEqual([entry]);
});

test('it answers what it will not do with a refusal', async () => {
  await register('Eve');
  const answers = [
    await accounts.call(accountsCalls.register, { nickname: 'EVE', actions: [] }),
    await accounts.call(accountsCalls.logIn, { nickname: 'Eve', password: 'wrong' }),
    await account('nobody'),
  ];
  expect(answers.map(({ refused }) => refused)).toEqual([
    'nickname_taken',
    'invalid_credentials',
    'not_found',
  ]);
});

test('a document that no commit names is erased after a day, and the others stay', async () => {
  const playerId = await register('Cy');
  const holdersOf = (keys) =>
    Promise.all(keys.map((key) => accounts.connection.collection('commits').findOne({ keys: key })));
  const erasables = new Erasables(accounts.connection, { log: { holdersOf } }, { every() {} });
  await erasables.insert([{ _id: 'orphan', playerId, kind: 'nickname', text: 'Cyrus' }], Date.now());

  await erasables.eraseOrphans(Date.now());
  expect(await erasables.nicknamesOf(playerId)).toEqual(['Cy', 'Cyrus']);
  await erasables.eraseOrphans(Date.now() + 86_400_001);
  expect(await erasables.nicknamesOf(playerId)).toEqual(['Cy']);
});
