import { challengeSchema, matchmakingCalls, ticketSchema } from '@duelog/contracts';
import { fieldsByType, sampleCommits, sampleEvents, sampleFields } from '@duelog/contracts/testing';
import { loadGames } from '@duelog/games';
import { waitUntil } from '@duelog/local-stack';
import { runAlone } from '@duelog/service-kit/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { start } from './main.js';

const [rook, pawn, knight] = sampleEvents('accounts', 'PlayerRegistered').map(({ playerId }) => playerId);
const beforeBan = sampleCommits('accounts').findIndex(({ events }) => events[0].type === 'PlayerBanned');

let matchmaking;
beforeAll(
  async () => (matchmaking = await runAlone('matchmaking', start, await loadGames({ DUELOG_GAMES: [] }))),
);
afterAll(() => matchmaking.close());

const seatOf = (playerId) => matchmaking.call(matchmakingCalls.seat, { playerId });

/** A tournament calls two games among four players who are offline. One couple logs in within the grace. */
async function callAbsentPlayers() {
  const { deliver, published, clock } = matchmaking;
  const [called] = sampleEvents('tournaments', 'GamesCalled');
  const calls = called.calls.map((call) => ({ ...call, playerIds: [`a${call.board}`, `b${call.board}`] }));
  const field = (changes) => ({
    type: 'FieldChanged',
    data: { tournamentId: called.tournamentId, joined: [], left: [], ...changes },
  });
  const events = [{ type: 'GamesCalled', data: { ...called, calls } }];
  await deliver('tournaments', [{ events: [field({ joined: ['a1', 'a2'] }), ...events] }, { events }]);
  const [online] = sampleEvents('accounts', 'PresenceChanged');
  const arrivals = ['a1', 'b1', 'a2'].map((playerId) => ({
    type: 'PresenceChanged',
    data: { ...online, playerId },
  }));
  await deliver('accounts', [{ events: arrivals }]);
  const answered = (type) => waitUntil(type, 60_000, async () => (await published(type)).length > 0);
  await answered('PairingResumed');
  clock.skip(30_000);
  await answered('PairingMissed');
  await deliver('tournaments', [{ events: [field({ left: ['a2'] })] }]);

  expect((await published('MatchStarted')).flatMap(({ tournament }) => tournament?.board ?? [])).toEqual([1]);
  expect(await published('PairingMissed')).toMatchObject([
    { tournament: { board: 2 }, absent: [{ side: 2, code: 'player_offline' }] },
  ]);
}

test("the other logs' frozen samples drive the seats, and what it publishes fits the schemas", async () => {
  const { call, deliver, published } = matchmaking;
  await deliver('accounts', sampleCommits('accounts').slice(0, beforeBan));
  const battle = await call(matchmakingCalls.startMatch, {
    playerId: rook,
    game: 'stefamon',
    opponent: { kind: 'random' },
  });
  expect(battle.sides).toEqual(sampleEvents('matchmaking', 'MatchStarted')[0].sides);

  await deliver('battles', sampleCommits('battles'));
  expect((await seatOf(pawn)).currentMatchId).toBe(battle.matchId);
  const ended = {
    type: 'MatchEnded',
    data: { ...sampleEvents('battles', 'MatchEnded')[0], matchId: battle.matchId },
  };
  await deliver('battles', [{ events: [ended] }, { events: [ended] }]);
  expect(await published('SeatsReleased')).toEqual([{ matchId: battle.matchId, playerIds: [rook, pawn] }]);

  await call(matchmakingCalls.setDirectMatches, { playerId: pawn, allowed: false });
  await call(matchmakingCalls.openTicket, { playerId: knight, game: 'classic', rating: 1500 });
  await call(matchmakingCalls.sendChallenge, { playerId: rook, game: 'classic', opponentId: knight });
  const { code } = await call(matchmakingCalls.invite, { playerId: rook, game: 'classic' });
  await call(matchmakingCalls.withdrawInvitation, { playerId: rook, code });
  await deliver('accounts', sampleCommits('accounts').slice(beforeBan));
  expect((await seatOf(knight)).ticket.status).toBe('expired');
  expect((await call(matchmakingCalls.challenges, { playerId: rook, limit: 20 })).items).toEqual([]);

  await callAbsentPlayers();

  const sampled = sampleCommits('matchmaking').flatMap(({ events }) => events.map(({ type }) => type));
  expect(new Set((await published()).map(({ type }) => type))).toEqual(new Set(sampled));
  expect(fieldsByType(await published())).toMatchObject(sampleFields('matchmaking'));
});

test("its answers fit the API's schemas, but for the names that the gateway adds", async () => {
  const { call, deliver } = matchmaking;
  const [online] = sampleEvents('accounts', 'PresenceChanged');
  const [playerId, opponentId] = ['asker', 'asked'];
  const events = [playerId, opponentId].map((id) => ({
    type: 'PresenceChanged',
    data: { ...online, playerId: id },
  }));
  await deliver('accounts', [{ events }]);
  const game = 'classic';

  const ticket = await call(matchmakingCalls.openTicket, { playerId, game, rating: 1500 });
  expect(ticketSchema.parse(ticket)).toEqual((await seatOf(playerId)).ticket);

  const challenge = await call(matchmakingCalls.sendChallenge, { playerId, game, opponentId });
  const shown = challengeSchema.omit({ challenger: true, opponent: true }).parse(challenge);
  expect((await call(matchmakingCalls.challenges, { playerId, limit: 20 })).items).toEqual([
    { ...shown, challengerId: playerId, opponentId },
  ]);

  const started = await call(matchmakingCalls.acceptChallenge, {
    playerId: opponentId,
    challengeId: challenge.id,
  });
  expect(started).toEqual((await matchmaking.published('MatchStarted')).at(-1));
  expect(
    await call(matchmakingCalls.refereeMatch, { game, playerIds: [playerId, opponentId] }),
  ).toMatchObject({ refused: 'player_busy' });
});

test('a random duellist is one of the ten nearest in level who are free', async () => {
  const levels = Array.from({ length: 40 }, (_, level) => level);
  const idOf = (level) => `level-${String(level).padStart(8, '0')}`;
  const loadoutOf = (level) => ({
    playerId: idOf(level),
    game: 'jedi-vs-sith',
    rulesVersion: 1,
    profileId: 'p',
    loadout: {},
    level,
  });
  await matchmaking.deliver('accounts', [
    { events: levels.map((level) => ({ type: 'LoadoutChanged', data: loadoutOf(level) })) },
  ]);
  for (const level of [19, 21])
    await matchmaking.call(matchmakingCalls.setDirectMatches, { playerId: idOf(level), allowed: false });

  const draw = () =>
    matchmaking.call(matchmakingCalls.randomOpponent, { playerId: idOf(20), game: 'jedi-vs-sith' });
  const drawn = new Set(await Promise.all(Array.from({ length: 250 }, draw)));
  expect([...drawn].sort()).toEqual([14, 15, 16, 17, 18, 22, 23, 24, 25, 26].map(idOf));
});
