import { describe, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, tally, times, uniqueName } from '../support/api.js';
import { trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';
import { openApiCheck } from '../support/openapi-check.js';
import { rawHttp } from '../support/raw-http.js';
import { openTournament } from '../support/tournaments.js';

const api = connect(sharedDuelog());
const http = rawHttp(sharedDuelog().url);

const idsOf = (pairings) => pairings.map(({ players }) => players.map((player) => player?.id ?? null));
const scoresOf = (players) =>
  Promise.all(players.map(async ({ id }) => (await api.anyone.read(`/players/${id}`)).score));
const prizesOf = async (player) =>
  (await player.read('/me/ledger')).items.filter(({ reason }) => reason === 'prize');

describe('over the board', () => {
  test('a scorer runs a Swiss, whose played games alone are ranked matches', async () => {
    const players = [...(await api.members(4)), await api.member(uniqueName('Lindt, Bo'))];
    const [a, b, c, d, e] = players.map(({ id }) => id);
    const scorer = await api.key('scorer');
    const cup = await openTournament(api, { rounds: 2 }, players, scorer);
    expect(cup).toMatchObject({ status: 'open', tieBreaks: ['buchholzCut1', 'buchholz'] });

    const answers = await times(3, () => bodyOf(cup.pair(1), 201));
    expect(answers.map(({ pairings }) => idsOf(pairings))).toEqual(
      Array(3).fill([
        [a, c],
        [d, b],
        [e, null],
      ]),
    );
    expect(await outcomeOf(cup.pair(2))).toBe('409 round_unfinished');
    expect(await outcomeOf(cup.enter(1, 3, 1))).toBe('409 bye_board');
    expect(await outcomeOf(scorer.patch(cup.path, { rounds: 3 }))).toBe('409 tournament_started');

    expect(tally(await times(3, () => cup.enter(1, 1, 1)))).toEqual({ 200: 3 });
    await bodyOf(cup.enter(1, 2, 2, { forfeit: true }));
    const [{ matchId, matchIds }, forfeited] = await cup.round(1);
    expect([matchIds, forfeited.matchIds]).toEqual([[matchId], []]);
    expect(await api.anyone.read(`/matches/${matchId}`)).toMatchObject({
      ranked: true,
      result: 1,
      tournament: { id: cup.id, round: 1, board: 1 },
    });
    expect(await scoresOf(players)).toEqual([1001, 1000, 999, 1000, 1000]);

    await bodyOf(cup.enter(1, 1, 0));
    expect(await cup.points()).toEqual([0.5, 1, 0.5, 0, 1]);
    await api.anyone.readUntil(`/players/${a}`, ({ score }) => score === 1000);
    expect(await bodyOf(cup.finish())).toMatchObject({ status: 'finished', round: 1 });

    const { body } = await api.anyone.get(`${cup.path}/standings`, { accept: 'text/csv' });
    expect(body).toMatch(/^\uFEFF?rank,playerId,nickname,points,buchholzCut1,buchholz,sonnebornBerger,/);
    expect(body).toContain(`${e},"${players[4].nickname}",1,`);
    expect((await api.anyone.read(`/tournaments?player=${e}`)).items).toMatchObject([{ id: cup.id }]);
  });

  test("the operator's void, ban and merge reach the standings, and pairings stand", async () => {
    const players = await api.members(4);
    const [a, b, c, d] = players.map(({ id }) => id);
    const cup = await openTournament(api, { format: 'round-robin' }, players);
    await bodyOf(
      cup.pair(1, [
        [a, b],
        [players[2].nickname, d],
      ]),
      201,
    );
    const { matchId } = await bodyOf(cup.enter(1, 1, 1));
    await bodyOf(cup.enter(1, 2, 1));
    const second = idsOf((await bodyOf(cup.pair(2), 201)).pairings);
    expect(second).toEqual([
      [d, c],
      [a, b],
    ]);

    await api.rebuilt(api.admin.post('/admin/voids', { matchId, reason: 'Wrong board' }));
    await bodyOf(api.admin.put(`/admin/players/${c}/ban`, { reason: 'Cheating' }), 204);
    expect([await cup.points(), idsOf(await cup.round(2))]).toEqual([[0, 0, 1, 1], second]);

    const into = await api.member();
    const { mergeId } = await api.rebuilt(
      api.admin.post('/admin/merges', { from: a, into: into.id, reason: 'One person' }),
    );
    await bodyOf(cup.enter(2, 2, 1));
    expect((await cup.standings()).find(({ player }) => player.id === into.id).points).toBe(1);
    expect(await scoresOf([into])).toEqual([1001]);
    await api.rebuilt(api.admin.post(`/admin/merges/${mergeId}/undo`, {}));
    expect(await cup.points()).toEqual([1, 0, 1, 1]);
    expect(await scoresOf([players[0], into])).toEqual([1001, 1000]);
  });

  test("prizes are the referee's to give, are paid once, and stay paid", async () => {
    const [players, scorer] = await Promise.all([api.players(2), api.key('scorer')]);
    const request = { name: 'Cup', game: 'classic', format: 'knockout', play: 'recorded', prizes: ['12.50'] };
    const cup = await openTournament(api, request, players);
    await bodyOf(cup.pair(1), 201);
    const { matchId } = await bodyOf(cup.enter(1, 1, 1));
    const tries = [
      scorer.post('/tournaments', request),
      scorer.put(`${cup.path}/rounds/1/boards/1`, { result: 2 }),
      scorer.put(`/admin/matches/${matchId}/result`, { result: 2, reason: 'A friend' }),
      scorer.post(`${cup.path}/finish`),
      players[1].delete(`${cup.path}/entries/${players[0].id}`),
    ];
    expect(tally(await Promise.all(tries))).toEqual({ '403 forbidden': 5 });

    expect(tally(await times(3, cup.finish))).toEqual({ 200: 3 });
    await bodyOf(cup.enter(1, 1, 2));
    expect((await cup.standings())[0]).toMatchObject({ player: players[1].ref, prize: null });
    expect(await Promise.all(players.map(prizesOf))).toMatchObject([
      [{ amount: '12.50', tournamentId: cup.id }],
      [],
    ]);
  });
});

describe('online', () => {
  test('rounds start by themselves, with pushes, and seats are kept until the end', async () => {
    const [a, b, c, outsider] = await api.players(4);
    const cup = await openTournament(api, { format: 'knockout', play: 'online', prizes: ['3.00', '1.00'] });
    for (const player of [a, b, c]) await bodyOf(player.put(`${cup.path}/entries/${player.id}`), 204);
    const stream = await http.listen('/me/events', { as: a.accessToken });
    await stream.heard('state');
    await bodyOf(api.referee.patch(cup.path, { startsAt: new Date().toISOString() }));

    expect((await stream.heard('tournament.round')).data).toMatchObject({
      round: 1,
      pairing: { players: [a.ref, null] },
    });
    expect(await outcomeOf(outsider.post('/matches', { game: 'classic', opponent: a.id }))).toBe(
      '409 player_busy',
    );
    for (const both of [
      [b, c],
      [a, b],
    ]) {
      const { currentMatchId } = await b.readUntil('/me', ({ currentMatchId }) => currentMatchId);
      for (const player of both) await bodyOf(player.put(`/matches/${currentMatchId}/result`, { result: 1 }));
    }

    await stream.heard('tournament.finished', cup.id);
    stream.close();
    expect(stream.events.flatMap(openApiCheck(await http.must('GET /openapi.json')).faultsOfPush)).toEqual(
      [],
    );
    expect(await Promise.all([a, b, c].map(prizesOf))).toMatchObject([
      [{ amount: '3.00' }],
      [{ amount: '1.00' }],
      [],
    ]);
    await bodyOf(outsider.post('/matches', { game: 'classic', opponent: a.id }), 201);
  });

  test('a game that Duelog fights runs to its end', async () => {
    const players = await times(2, () => trainer(api));
    const request = { game: 'stefamon', format: 'knockout', play: 'online', bestOf: 5 };
    const cup = await openTournament(api, request, players);
    await bodyOf(cup.pair(1), 201);
    await cup.until(({ status }) => status === 'finished');

    const [{ matchIds, games, result }] = await cup.round(1);
    expect(games.filter((game) => game.result === result)).toHaveLength(3);
    for (const id of matchIds)
      expect(await api.anyone.read(`/matches/${id}`)).toMatchObject({ ranked: true });
  });

  test('a withdrawal forfeits and aborts the match, and a cancellation frees everybody', async () => {
    const players = await api.players(4);
    const cup = await openTournament(api, { game: 'live-chess', pool: '10+0', play: 'online' }, players);
    await bodyOf(cup.pair(1), 201);
    const [first, second] = await cup.round(1);
    await bodyOf(players[0].delete(`${cup.path}/entries/${players[0].id}`), 204);
    expect((await cup.round(1))[0]).toMatchObject({ status: 'done', result: 2, forfeit: true });
    expect(await api.anyone.read(`/matches/${first.matchId}`)).toMatchObject({ status: 'aborted' });

    await bodyOf(api.referee.delete(cup.path), 204);
    expect(await api.anyone.read(`/matches/${second.matchId}`)).toMatchObject({ status: 'aborted' });
    await api.start(players[1], players[2]);
  });
});
