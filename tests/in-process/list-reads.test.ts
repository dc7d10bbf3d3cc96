// Counts what MongoDB reads for a page of every list, under every combination of its filters.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleEvents } from '@duelog/contracts/testing';
import { CommitLog, connectDatabase, streamKey } from '@duelog/event-store';
import { draftOf, readsDuring } from '@duelog/event-store/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ALL_ROUTES } from '../../apps/gateway/src/all-routes.js';
import { bodyOf, connect, times } from '../support/api.js';
import { removeFolder, temporaryFolder } from '../support/index.js';
import { startInProcess } from '../support/start-in-process.js';
import { openTournament } from '../support/tournaments.js';

/** MongoDB merges at most 200 ranges of an index: fewer than these times three outcomes. */
const GAMES = Array.from({ length: 70 }, (_, index) => `game-${index}`);
const CROWD = 240;
const SEASONS = 4;
const LIMIT = 3;
/** A match takes a row and a commit or two, and a standing takes a row and a stretch of its histogram. */
const READS_PER_ITEM = 5;
const READS_PER_PAGE = 25;

const folder = temporaryFolder();
const connections = {};
let stack, api, ann;

/**
 * For each list: the service that holds it, its path, and the values of each filter, common and rare.
 * No index finds a part of a name, so `search` has no rare value: it reads the names until its page is full.
 */
const LISTS = {
  listMatches: [
    'battles',
    '/matches',
    {
      game: ['game-0', 'game-69', 'unplayed'],
      status: ['ended', 'playing', 'voided'],
      player: ['Anna', 'Rare'],
    },
  ],
  listEnded: ['battles', '/imports/matches?game=game-0', { game: ['game-69', 'unplayed'] }],
  listDisputes: ['battles', '/admin/disputes', { player: ['Anna', 'Rare'], settled: [true, false] }],
  getHistory: [
    'ranking',
    '/players/Anna/matches',
    { game: ['game-0', 'game-69', 'unplayed'], outcome: ['win', 'draw'], opponent: ['Rival', 'Rare'] },
  ],
  getLeaderboard: [
    'ranking',
    '/leaderboards/game-0',
    { by: ['score', 'rating', 'wins'], season: ['s0'], around: ['crowd 100'], established: [true] },
  ],
  getStandings: ['ranking', '/players/Anna/standings', { by: ['wins'], season: ['s0'] }],
  listSeasons: ['ranking', '/seasons', {}],
  listPlayers: ['accounts', '/players', { online: [true, false], playing: [true, false], search: ['r'] }],
  listBans: ['accounts', '/admin/bans', {}],
  listMerges: ['accounts', '/admin/merges', {}],
  listVoids: ['battles', '/admin/voids', {}],
  getLedger: ['accounts', '/me/ledger', {}],
  listChallenges: ['matchmaking', '/me/challenges', {}],
  listTournaments: [
    'tournaments',
    '/tournaments',
    { status: ['open', 'running'], game: ['game-0', 'game-69'], player: ['Anna', 'Rare'] },
  ],
};
/**
 * The first two are in the gateway's memory. A search of the logs has no index, and a bound of its own.
 * A tournament's standings are worked out whole, from its stream.
 */
const NOT_INDEXED = ['listGames', 'listStefamons', 'listEvents', 'listActions', 'getTournamentStandings'];

async function append(name, events, keysOf = (_event) => []) {
  const log = await CommitLog.open(name, connections[name]);
  await Promise.all(events.map((event) => log.append(draftOf([event], { keys: keysOf(event) }))));
}

beforeAll(async () => {
  const DUELOG_GAMES = join(folder, 'games.json');
  writeFileSync(DUELOG_GAMES, JSON.stringify([...GAMES, 'unplayed'].map((id) => ({ id, name: id }))));
  stack = await startInProcess({ DUELOG_GAMES, DUELOG_RATE_LIMIT: 'off', DUELOG_PRESENCE_SECONDS: '3600' });
  api = connect(stack);
  for (const name of ['accounts', 'matchmaking', 'battles', 'ranking', 'tournaments'])
    connections[name] = await connectDatabase(stack.mongodbUrl, `${stack.namespace}_${name}`);

  const seasons = await times(SEASONS, (index) =>
    api.admin.put(`/admin/seasons/s${index}`, { from: '2000-01-01', to: '2999-01-01' }),
  );
  for (const answer of seasons) await api.rebuilt(answer);
  ann = await api.player({ nickname: 'Anna' });
  await Promise.all(['Rival', 'Rare'].map((nickname) => api.member(nickname)));
  const crowd = await times(CROWD, (index) => api.member(`crowd ${index}`));
  const results = [
    ['game-69', 'Rare', 0],
    ...crowd.map(({ id }) => ['game-0', id, 1]),
    ...[...GAMES, ...GAMES].map((game) => [game, 'Rival', 1]),
  ].map(([game, opponent, result]) => ({
    game,
    players: [ann.id, opponent],
    result,
    externalId: randomUUID(),
  }));
  await api.referee.post('/results/batch', { results });
  await api.anyone.readUntil('/players/Anna', ({ score }) => score === 999 + results.length);

  const ending = sampleEvents('battles', 'MatchEnded').find(({ recorded }) => recorded);
  const disputeWith = ({ id }) => ({
    ...ending,
    matchId: randomUUID(),
    sides: [ann.id, id].map((playerId) => ({ playerId, profileId: null })),
    result: null,
    abortReason: 'disputed',
  });
  await append(
    'battles',
    [await api.anyone.read('/players/Rare'), ...crowd].map((player) => ({
      type: 'MatchEnded',
      data: disputeWith(player),
    })),
    ({ data }) => [streamKey('match', data.matchId, 1)],
  );
  await api.admin.readUntil(`/admin/disputes?player=${crowd.at(-1).id}`, ({ items }) => items.length > 0);

  // Hashing so many passwords would take longer than all the rest. The last of the crowd by name come online.
  const online = crowd.toSorted((a, b) => (a.nickname < b.nickname ? -1 : 1)).slice(CROWD / 3);
  await append(
    'accounts',
    online.map(({ id }) => ({
      type: 'PresenceChanged',
      data: { playerId: id, online: true, reason: 'login' },
    })),
  );
  const challengeFrom = ({ id }) => ({
    challengeId: randomUUID(),
    game: 'classic',
    challengerId: id,
    opponentId: ann.id,
    expiresAt: '2999-01-01T00:00:00.000Z',
  });
  await append(
    'matchmaking',
    crowd.map((player) => ({ type: 'ChallengeSent', data: challengeFrom(player) })),
  );
  for (let entry = 0; entry < 2 * READS_PER_PAGE; entry++)
    await bodyOf(api.admin.post('/admin/players/Anna/adjustments', { amount: '1.00', reason: 'Test' }), 201);
  await times(online.length / 4, (index) => api.start(online[2 * index], online[2 * index + 1], 'game-1'));
  await openTournament(api, { game: 'game-69' }, [{ id: 'Rare' }]);
  await times(2 * READS_PER_PAGE, () => openTournament(api, { game: 'game-0' }, [ann]));
  for (let pair = 0; pair <= LIMIT; pair++) {
    const [from, into] = await api.members(2);
    const { id: matchId } = await api.record(from, into, 1, 'game-2');
    await api.rebuilt(api.admin.post('/admin/voids', { matchId, reason: 'Test' }));
    await api.rebuilt(api.admin.post('/admin/merges', { from: from.id, into: into.id, reason: 'Test' }));
  }
  const cheats = await api.members(2 * LIMIT + 1);
  for (const { id } of cheats)
    await bodyOf(api.admin.put(`/admin/players/${id}/ban`, { reason: 'Test' }), 204);
  await ann.readUntil('/me/challenges', ({ items }) => items.length > 0);
});

afterAll(async () => {
  await Promise.all(Object.values(connections).map((connection) => connection.close()));
  await stack?.stop();
  removeFolder(folder);
});

function queriesOf(filters) {
  return Object.entries(filters).reduce(
    (queries, [name, values]) => [
      ...queries,
      ...queries.flatMap((query) => values.map((value) => ({ ...query, [name]: value }))),
    ],
    [{}],
  );
}

test('every list and every filter is counted here', () => {
  const lists = ALL_ROUTES.filter(
    ({ query, operationId }) => query?.shape.cursor && !NOT_INDEXED.includes(operationId),
  );
  const uncounted = lists.flatMap(({ operationId, query }) => {
    const filters = Object.keys(query.shape).filter((name) => !['limit', 'cursor'].includes(name));
    const counted = LISTS[operationId]?.[2];
    return counted
      ? filters.filter((name) => !counted[name]).map((name) => `${operationId}.${name}`)
      : operationId;
  });
  expect(uncounted).toEqual([]);
});

test.each(Object.entries(LISTS))(
  'a page of %s reads about as much as it returns',
  async (_, [service, path, filters]) => {
    const caller = path.startsWith('/me') ? ann : api.admin;
    const costly = [];
    let returned = 0;
    async function readPage(query) {
      const [address, required] = path.split('?');
      const url = `${address}?${new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(required)), ...query })}`;
      let page;
      const reads = await readsDuring(connections[service].db, async () => (page = await caller.read(url)));
      if (reads > READS_PER_PAGE + READS_PER_ITEM * page.items.length)
        costly.push(`${url}: ${reads} for ${page.items.length}`);
      returned += page.items.length;
      return page.nextCursor;
    }
    // Only ratings are established, and nobody in the crowd has played enough for that.
    const isValid = ({ established, by, around }) => !established || (by === 'rating' && !around);
    for (const query of queriesOf(filters).filter(isValid)) {
      const cursor = await readPage({ ...query, limit: LIMIT });
      if (cursor) await readPage({ ...query, limit: LIMIT, cursor });
    }
    expect(returned).toBeGreaterThan(LIMIT);
    expect(costly).toEqual([]);
  },
);
