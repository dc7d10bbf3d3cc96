import {
  accountSchema,
  accountsCalls,
  ledgerEntrySchema,
  playerSchema,
  sessionSoFarSchema,
} from '@duelog/contracts';
import { fieldsByType, sampleCommits, sampleEvents, sampleFields } from '@duelog/contracts/testing';
import { loadGames } from '@duelog/games';
import { Tokens } from '@duelog/service-kit';
import { runAlone } from '@duelog/service-kit/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { start } from './main.js';
import { Erasables } from './storage/erasables.js';

let accounts;
beforeAll(async () => (accounts = await runAlone('accounts', start, await loadGames({ DUELOG_GAMES: [] }))));
afterAll(() => accounts.close());

const register = async (nickname, actions = []) =>
  (await accounts.call(accountsCalls.register, { nickname, password: 'secret', actions })).id;
const account = (playerId) => accounts.call(accountsCalls.account, { playerId });
const reportStream = (gatewayId, playerId, closedAtMs) =>
  accounts.call(accountsCalls.reportStreams, { gatewayId, changes: [{ playerId, closedAtMs }] });
const closeStream = (gatewayId, playerId) => reportStream(gatewayId, playerId, accounts.clock.nowMs() + 1);

/** Puts the clock forward until every closed stream has been dealt with, and gives those who have left so far. */
async function leavers() {
  do accounts.clock.skip(1_000);
  while (await accounts.connection.collection('streams').findOne({ closedAtMs: { $ne: null } }));
  return (await accounts.published('PlayerLeft')).map(({ playerId }) => playerId);
}

test('what it publishes fits the schemas, and holds no secret or personal text', async () => {
  const input = { name: 'Vosk', email: 'vosk@example.com', side: 'sith', saberColor: 'red' };
  const playerId = await register('Ann', [{ game: 'jedi-vs-sith', action: 'create', input }]);
  const { refreshToken } = await accounts.call(accountsCalls.logIn, { nickname: 'ann', password: 'secret' });
  await accounts.call(accountsCalls.refresh, { refreshToken });
  await closeStream('gateway', playerId);
  await leavers();
  await accounts.call(accountsCalls.rename, { playerId, nickname: 'Annabel' });
  await accounts.call(accountsCalls.resetPassword, { playerId, newPassword: 'hidden' });
  await accounts.call(accountsCalls.adjustWallet, { playerId, cents: 1, reason: 'Rude to refuse' });
  const [ended] = sampleEvents('battles', 'MatchEnded');
  const winnerId = ended.sides[ended.result - 1].playerId;
  const won = JSON.stringify(ended).replaceAll(winnerId, playerId).replaceAll(ended.matchId, 'won-by-ann');
  await accounts.deliver('battles', [{ events: [{ type: 'MatchEnded', data: JSON.parse(won) }] }]);
  await accounts.call(accountsCalls.ban, { playerId, reason: 'Rude' });
  await accounts.call(accountsCalls.unban, { playerId });
  const { id: fromId } = await accounts.call(accountsCalls.register, { nickname: 'Anne', actions: [] });
  const { mergeId } = await accounts.call(accountsCalls.merge, { fromId, intoId: playerId, reason: 'Rude' });
  await accounts.call(accountsCalls.undoMerge, { mergeId });
  expect(await accounts.connection.collection('erasables').countDocuments({ playerId: fromId })).toBe(1);
  await accounts.call(accountsCalls.delete, { playerId });

  const guest = await accounts.call(accountsCalls.signIn, { way: { deviceSecret: 'hidden' }, newcomer: {} });
  const login = new Tokens(['test'], accounts.clock).verify('access', guest.accessToken);
  await accounts.call(accountsCalls.link, { ...login, identity: { provider: 'steam', subject: 'vosk' } });
  await accounts.call(accountsCalls.unlink, { ...login, provider: 'steam' });
  await accounts.call(accountsCalls.chooseNickname, { ...login, nickname: 'Annie' });
  const { id: keyId } = await accounts.call(accountsCalls.createKey, {
    name: 'Ann',
    role: 'scorer',
    secretDigest: 'secret-1',
  });
  await accounts.call(accountsCalls.makeKeyLink, { keyId, codeDigest: 'secret-2' });
  await accounts.call(accountsCalls.useKeyLink, { codeDigest: 'secret-2', secretDigest: 'secret-3' });
  await accounts.call(accountsCalls.revokeKey, { keyId });

  const events = await accounts.published();
  const sampled = sampleCommits('accounts').flatMap((commit) => commit.events.map(({ type }) => type));
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(sampled));
  expect(fieldsByType(events)).toMatchObject(sampleFields('accounts'));
  expect(JSON.stringify(events)).not.toMatch(/"Ann|vosk|secret|hidden|argon|Rude/i);
  expect(await accounts.connection.collection('erasables').countDocuments({ playerId })).toBe(0);
});

test("battles' frozen samples pay a reward once, and set who is playing", async () => {
  const ids = [await register('Rook'), await register('Pawn'), await register('Knight')];
  const story = sampleEvents('accounts', 'PlayerRegistered')
    .slice(0, ids.length)
    .reduce(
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

describe('a player with streams on several gateways', () => {
  async function listener(nickname, gatewayIds) {
    const playerId = await register(nickname);
    await accounts.call(accountsCalls.logIn, { nickname, password: 'secret' });
    for (const gatewayId of gatewayIds) await reportStream(gatewayId, playerId, null);
    return playerId;
  }

  test('leaves with the last of them', async () => {
    const playerId = await listener('Fay', ['east', 'west']);
    await closeStream('east', playerId);
    expect(await leavers()).not.toContain(playerId);
    await closeStream('west', playerId);
    expect(await leavers()).toContain(playerId);
  });

  test('loses those of a gateway that falls silent, which is told so if it comes back', async () => {
    const playerId = await listener('Gil', ['dying']);
    const gateways = accounts.connection.collection('gateways');
    await gateways.updateOne({ _id: 'dying' }, { $inc: { heardAtMs: -10_001 } });
    accounts.clock.skip(15_000);
    while (await gateways.findOne({ _id: 'dying' })) accounts.clock.skip(500);
    expect(await leavers()).toContain(playerId);
    expect([
      await reportStream('dying', playerId, null),
      await reportStream('dying', playerId, null),
    ]).toEqual([{ known: false }, { known: true }]);
  });
});

test('a document that no commit names is erased after a day, and the others stay', async () => {
  const playerId = await register('Cy');
  const holdersOf = (keys) =>
    Promise.all(keys.map((key) => accounts.connection.collection('commits').findOne({ keys: key })));
  const erasables = new Erasables(accounts.connection, { log: { holdersOf } }, { every() {} });
  await erasables.insert([{ _id: 'orphan', playerId, kind: 'nickname', text: 'Cyrus' }], Date.now());

  await erasables.eraseOrphans(Date.now());
  expect(await erasables.textsOf(playerId, 'nickname')).toEqual(['Cy', 'Cyrus']);
  await erasables.eraseOrphans(Date.now() + 86_400_001);
  expect(await erasables.textsOf(playerId, 'nickname')).toEqual(['Cy']);
});
