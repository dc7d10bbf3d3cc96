import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitUntil } from '@duelog/local-stack';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, uniqueName } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { fixture } from '../support/fixture-games.js';
import { removeFolder, ROOT, temporaryFolder } from '../support/index.js';
import { runCommand } from '../support/run-command.js';
import { startInProcess } from '../support/start-in-process.js';
import { withDatabase } from '../support/stored-data.js';

let stack, api;

beforeAll(async () => {
  stack = await startInProcess({
    DUELOG_GAMES: [
      fixture('reported-games.json'),
      fixture('purse-game.js'),
      join(ROOT, 'examples/game-server/games.json'),
    ].join(),
    DUELOG_RATE_LIMIT: 'off',
    DUELOG_TICKET_SECONDS: '3600',
  });
  api = connect(stack);
});
afterAll(() => stack?.stop());

const skip = (seconds) => stack.clock.skip(seconds * 1_000);
const enqueue = (player, game) => bodyOf(player.put('/me/ticket', { game }));
const start = (player, { id }, game = 'classic') => player.post('/matches', { game, opponent: id });
const challenge = (player, { id }, game = 'classic') => player.post('/challenges', { game, opponent: id });
const report = (player, { id }, result) => player.put(`/matches/${id}/result`, { result });

/** Runs rounds of the queue until the player is paired, and gives the match. */
async function pairingOf(player) {
  const { matchId } = await player.readUntil('/me/ticket', (ticket) => {
    skip(1);
    return ticket.matchId;
  });
  return player.read(`/matches/${matchId}`);
}

const idsIn = ({ sides }) => sides.map(({ player }) => player.id);

describe('a player who is pulled into a match', () => {
  test('declines it after a claim against her, and has her place in the queue back', async () => {
    const [ann, bob, cy] = await api.players(3);
    const ticket = await enqueue(ann, 'queued');
    const match = await bodyOf(start(cy, ann), 201);
    await bodyOf(report(cy, match, 1));
    await enqueue(bob, 'queued');

    expect(await bodyOf(ann.post(`/matches/${match.id}/abort`))).toMatchObject({ abortReason: 'declined' });
    expect(await ann.read('/me/ticket')).toMatchObject({
      id: ticket.id,
      createdAt: ticket.createdAt,
      status: expect.stringMatching(/waiting|matched/),
    });
    // The older ticket is side 1.
    expect(idsIn(await pairingOf(ann))).toEqual([ann.id, bob.id]);
  });

  test('is left alone for ten minutes by one whose match or challenge she declined', async () => {
    const [ann, starter, challenger] = await api.players(3);
    await bodyOf(ann.post(`/matches/${(await bodyOf(start(starter, ann), 201)).id}/abort`));
    await bodyOf(ann.delete(`/challenges/${(await bodyOf(challenge(challenger, ann), 201)).id}`), 204);
    skip(540);
    for (const asker of [starter, challenger])
      for (const ask of [start, challenge])
        expect(await outcomeOf(ask(asker, ann))).toBe('409 recently_declined');
    skip(60);
    expect([await outcomeOf(challenge(challenger, ann)), await outcomeOf(start(starter, ann))]).toEqual([
      '201',
      '201',
    ]);
  });

  test("cannot be, in the game server's game", async () => {
    const game = 'tic-tac-toe';
    const [ann, cy] = await api.players(2);
    expect(await outcomeOf(start(cy, ann, game))).toBe('409 challenge_required');
    expect(await outcomeOf(cy.post('/matches', { game, random: true }))).toBe('409 challenge_required');
    expect(await cy.read(`/games/${game}`)).toMatchObject({ directMatches: false });
    const { id } = await bodyOf(challenge(cy, ann, game), 201);
    expect(await outcomeOf(ann.post(`/challenges/${id}/accept`))).toBe('201');
  });
});

test('offers lapse 15 s after the last stream has closed, unless a request has followed', async () => {
  const [gone, back, inTwoTabs, streamless, asked] = await api.players(5);
  const listen = ({ accessToken }) =>
    fetch(`${stack.url}/api/me/events`, { headers: { authorization: `Bearer ${accessToken}` } });
  /** Asks as the operator, since the player's own request would be a sign of life. */
  const lapsesOf = async ({ id }) =>
    (await api.admin.read(`/admin/events?type=TicketClosed&player=${id}`)).items;
  const streams = await Promise.all([back, inTwoTabs, gone, inTwoTabs].map(listen));
  const queues = [
    [gone, 'ties'],
    [back, 'window'],
    [inTwoTabs, 'orders'],
    [streamless, 'listed'],
  ];
  for (const [player, game] of queues) await enqueue(player, game);
  await bodyOf(challenge(gone, asked), 201);

  const closedAtMs = stack.clock.nowMs();
  for (const { body } of streams.slice(0, 3)) await body.cancel();
  await asked.read('/me');
  await back.read('/me');
  const [lapse] = await waitUntil('the lapse', 10_000, async () => {
    skip(1);
    const lapses = await lapsesOf(gone);
    return lapses.length > 0 && lapses;
  });

  expect(Date.parse(lapse.at) - closedAtMs).toBeGreaterThanOrEqual(15_000);
  expect(Date.parse(lapse.at) - closedAtMs).toBeLessThan(35_000);
  expect((await api.admin.read(`/admin/events?type=ChallengeClosed&player=${gone.id}`)).items).toMatchObject([
    { position: lapse.position },
  ]);
  const statuses = await Promise.all(
    queues.map(async ([player]) => (await player.read('/me/ticket')).status),
  );
  expect(statuses).toEqual(['expired', 'waiting', 'waiting', 'waiting']);
  await streams[3].body.cancel();
});

describe('a dispute', () => {
  async function dispute(home, away, game = 'classic') {
    const match = await bodyOf(start(home, away, game), 201);
    await bodyOf(report(home, match, 1));
    return bodyOf(report(away, match, 2));
  }

  test('is settled by a concession, which scores and pays at once, and once', async () => {
    const [winner, loser] = await api.players(2);
    const match = await dispute(winner, loser, 'purse');
    // A machine that stalls answers 202 at first.
    const concede = () =>
      waitUntil('a 200', 30_000, async () => {
        const answer = await report(loser, match, 1);
        return answer.status !== 202 && answer;
      });
    for (let tries = 0; tries < 2; tries++) {
      expect(await bodyOf(concede())).toMatchObject({
        status: 'ended',
        winner: winner.ref,
        settleBy: null,
        rewards: [{ side: 1, coins: '5.00' }],
        corrections: [{ result: 1, concededBy: 2 }],
      });
      expect(await winner.read('/me')).toMatchObject({ score: 1001, balance: '355.00' });
      expect((await loser.read(`/players/${loser.id}/matches`)).items).toMatchObject([
        { outcome: 'loss', scoreAfter: 999 },
      ]);
    }
    expect(Date.parse(match.settleBy) - Date.parse(match.endedAt)).toBe(86_400_000);
  });

  test('keeps the two apart in the queue for ten minutes', async () => {
    const [ann, bob, ...others] = await api.players(4);
    await dispute(ann, bob);
    for (const player of [ann, bob]) await enqueue(player, 'contested');
    skip(500);
    // Once these two are paired, a round has seen the older tickets too.
    for (const player of others) await enqueue(player, 'cup');
    await pairingOf(others[0]);
    expect((await ann.read('/me/ticket')).status).toBe('waiting');
    skip(100);
    expect(idsIn(await pairingOf(ann))).toEqual([ann.id, bob.id]);
  });

  test("is listed for the operator, with both claims and each player's count", async () => {
    const [ann, bob, mallory] = await api.players(3);
    const [first, second] = [await dispute(ann, mallory), await dispute(bob, mallory)];
    await bodyOf(api.admin.put(`/admin/matches/${first.id}/result`, { result: 1, reason: 'Seen' }), 202);
    const list = (query) => api.admin.readAll(`/admin/disputes?player=${mallory.id}${query}`, 1);

    expect(await list('')).toEqual([
      {
        matchId: second.id,
        game: 'classic',
        status: 'unsettled',
        sides: [
          { player: bob.ref, report: 1, disputes: 1 },
          { player: mallory.ref, report: 2, disputes: 2 },
        ],
        result: null,
        disputedAt: second.endedAt,
      },
      expect.objectContaining({ matchId: first.id, status: 'corrected', result: 1 }),
    ]);
    expect(await list('&settled=true')).toMatchObject([{ matchId: first.id }]);
    const { stdout } = await runCommand(['disputes', '--unsettled', '--player', mallory.nickname], stack.env);
    expect(stdout.trim().split('\n').slice(1)).toEqual([
      expect.stringMatching(`${bob.nickname} +win +1 +${mallory.nickname} +win +2 +unsettled +${second.id}`),
    ]);
  });
});

describe('names', () => {
  const folder = temporaryFolder();
  afterAll(() => removeFolder(folder));

  function importRows(...rows) {
    const file = join(folder, 'results.csv');
    writeFileSync(
      file,
      ['date;player1;player2;winner', ...rows.map((row) => `2024-02-01;${row}`)].join('\n'),
    );
    return runCommand(['import', file, '--game', 'classic', '--create-players', '--json'], stack.env);
  }

  /** Registers a player, and then stores the name and its key as release 0.1.0 did. */
  async function fromTheRelease(nickname, key, password) {
    const standIn = uniqueName();
    const { id } = await bodyOf(api.anyone.post('/players', { nickname: standIn, password }), 201);
    await withDatabase(stack, 'accounts', async (database) => {
      await database.collection('erasables').updateOne({ text: standIn }, { $set: { text: nickname } });
      await database
        .collection('commits')
        .updateOne({ keys: `nickname/${standIn.toLowerCase()}` }, { $set: { 'keys.$': key } });
    });
    return id;
  }

  test('that a file types in several ways are one player each', async () => {
    const { stdout } = await importRows('Lindt, Bo;Ana–Li;LINDT,BO', 'ana-li;Lindt,\u00a0Bo\u200e;Lindt, Bo');
    expect(JSON.parse(stdout)).toMatchObject({ recorded: 2, newPlayers: ['Lindt, Bo', 'Ana–Li'] });
    expect(await api.anyone.read('/players/lindt,bo')).toMatchObject({ score: 1002 });
    for (const row of ['Ana-Li;Ana–Li;1', 'Jo-Al;Jo–Al;1'])
      expect((await importRows(row)).stderr).toMatch(/row 2: .* are one player/);
  });

  test('that the release told apart keep their two players, and stay taken while either lives', async () => {
    const plain = await fromTheRelease("Ipek O'Hara", "nickname/ipek o'hara", 'first');
    const dotted = await fromTheRelease("İpek O'Hara", "nickname/i\u0307pek o'hara", 'second');
    await api.rebuilt(api.admin.post('/admin/rebuilds', { service: 'accounts' }));
    const logIn = async (nickname, password) =>
      (await api.anyone.post('/sessions', { nickname, password })).body.player?.id;
    const register = () => outcomeOf(api.admin.post('/players', { nickname: 'ipek o’hara' }));

    expect([await logIn("ipek o'hara", 'first'), await logIn("İPEK O'HARA", 'second')]).toEqual([
      plain,
      dotted,
    ]);
    expect([await logIn('Ipek O’Hara', 'first'), await logIn('İpek O’Hara', 'second')]).toEqual([
      plain,
      dotted,
    ]);
    expect(await logIn("Ipek O'Hara", 'second')).toBeUndefined();
    expect(await api.anyone.readAll('/players?search=ipek', 1)).toMatchObject([
      { id: plain },
      { id: dotted },
    ]);
    expect(await importRows("Ipek O'Hara;İpek O'Hara;İpek O'Hara")).toMatchObject({ code: 0 });
    expect(await api.anyone.read(`/players/${dotted}`)).toMatchObject({ score: 1001 });
    await bodyOf(api.admin.patch(`/admin/players/${dotted}`, { nickname: "İPEK O'HARA" }));

    await bodyOf(api.admin.delete(`/admin/players/${plain}`), 204);
    expect([await register(), await logIn("ipek o'hara", 'second')]).toEqual(['409 nickname_taken', dotted]);
    await bodyOf(api.admin.delete(`/admin/players/${dotted}`), 204);
    const keysLeft = await withDatabase(stack, 'accounts', (database) =>
      database.collection('commits').countDocuments({ keys: /hara/ }),
    );
    expect([keysLeft, await register()]).toEqual([0, '201']);
  });
});

test('the audit accepts all of this', async () => {
  expect(await runAudit(stack.env)).toMatchObject({ code: 0, faults: [] });
});
