import { placingSchema, roundSchema, tournamentsCalls as calls, tournamentSchema } from '@duelog/contracts';
import { fieldsByType, sampleCommits, sampleEvents, sampleFields } from '@duelog/contracts/testing';
import { loadGames } from '@duelog/games';
import { runAlone } from '@duelog/service-kit/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { start } from './main.js';

const registered = sampleEvents('accounts', 'PlayerRegistered').map(({ playerId }) => playerId);
const [rook, pawn, knight] = registered;

let tournaments;
beforeAll(
  async () => (tournaments = await runAlone('tournaments', start, await loadGames({ DUELOG_GAMES: [] }))),
);
afterAll(() => tournaments.close());

/** Opens a tournament, with its players seeded in the order given. Gives a way to call on it. */
async function open(request, playerIds) {
  const { id } = await tournaments.call(calls.create, { name: 'Cup', game: 'classic', ...request });
  const call = (which, input = {}) => tournaments.call(which, { tournamentId: id, ...input });
  for (const [index, playerId] of playerIds.entries())
    await call(calls.enter, { playerId, rating: 1_600 - index });
  return { id, call };
}

/** A neighbour's first sample of a type, with changes. It comes twice, as it may after a crash. */
function hear(source, type, changes) {
  const events = [{ type, data: { ...sampleEvents(source, type)[0], ...changes } }];
  return tournaments.deliver(source, [{ events }, { events }]);
}

test("the other logs' frozen samples drive the play, and what it publishes fits the schemas", async () => {
  const { deliver, published } = tournaments;
  const { id, call } = await open({ format: 'knockout', play: 'online' }, [rook, pawn, knight, 'bishop']);
  await call(calls.edit, { prizes: ['5.00'] });
  await call(calls.pair, { round: 1 });
  const [tournament, matchId] = [{ id, round: 1, board: 1, leg: 1 }, 'semi-final'];
  await hear('battles', 'MatchOpened', { tournament, matchId });
  await hear('battles', 'MatchEnded', { tournament, matchId, result: 1 });
  const absent = [{ side: 2, code: 'player_offline' }];
  await hear('matchmaking', 'PairingMissed', { tournament: { ...tournament, board: 2 }, absent });
  expect((await call(calls.pair, { round: 2 })).pairings).toMatchObject([{ playerIds: [rook, pawn] }]);

  await hear('battles', 'MatchesCorrected', { matchIds: [matchId], result: 2 });
  expect(await call(calls.enterResult, { round: 2, board: 1, result: 2 })).toMatchObject({
    playerIds: ['bishop', pawn],
  });
  await call(calls.finish);
  expect(await published('TournamentFinished')).toEqual([
    { tournamentId: id, prizes: [{ playerId: pawn, cents: 500 }] },
  ]);

  const league = await open({ format: 'round-robin', play: 'recorded' }, [rook, pawn, knight]);
  await league.call(calls.pair, { round: 1 });
  await deliver('battles', sampleCommits('battles'));
  await deliver('accounts', sampleCommits('accounts'));
  expect((await league.call(calls.round, { round: 1 })).pairings[0]).toMatchObject({
    playerIds: [pawn, knight],
    result: 1,
    forfeit: true,
  });
  await league.call(calls.cancel);

  const sampled = sampleCommits('tournaments').flatMap(({ events }) => events.map(({ type }) => type));
  expect(new Set((await published()).map(({ type }) => type))).toEqual(new Set(sampled));
  expect(fieldsByType(await published())).toMatchObject(sampleFields('tournaments'));
});

test("its answers fit the API's schemas, but for the names that the gateway adds", async () => {
  const { call } = await open({ format: 'swiss', play: 'recorded' }, ['one', 'two', 'three']);
  const { pairings, ...round } = await call(calls.pair, { round: 1 });
  const shown = await call(calls.tournament);
  const { items } = await call(calls.standings, { limit: 10, cards: true });

  expect(tournamentSchema.parse(shown)).toEqual(shown);
  expect((await call(calls.list, { limit: 1, playerId: 'two' })).items).toEqual([shown]);
  const nameless = pairings.map(({ playerIds, ...pairing }) => ({ ...pairing, players: [null, null] }));
  expect(roundSchema.parse({ ...round, pairings: nameless })).toEqual({ ...round, pairings: nameless });
  expect(items).toHaveLength(3);
  for (const { playerId, ...placing } of items)
    expect(placingSchema.omit({ player: true }).parse(placing)).toEqual(placing);
});
