import { MAX_ENTRANTS } from '@duelog/contracts';
import { describe, expect, test } from '@jest/globals';
import { Cup, GAME, NOW, typesOf } from '../testing/given.js';
import { merge } from './entries.js';
import { enforceDecideBy, gameBegan, gameEnded, gameMissed } from './games.js';
import { MAX_RESULTS_PER_BOARD } from './results.js';
import { finish, MAX_START_DELAY_MS, runItself } from './rounds.js';
import { cancelTournament, createTournament, editTournament } from './set-up.js';
import { pairSwiss } from './swiss/pair-swiss.js';

const NOW_MS = Date.parse(NOW);

async function paired(request, players) {
  const cup = new Cup(request, players);
  await cup.pair();
  return cup;
}
const online = (format, players, more = {}) => paired({ format, play: 'online', ...more }, players);
const boardOf = (cup, board = 1, round = undefined) => cup.round(round).pairings[board - 1];

describe('setting up', () => {
  test.each([
    [{ format: 'swiss', cycles: 2 }, 'cycles: Only a round-robin'],
    [{ format: 'knockout', rounds: 3 }, 'rounds: Only a swiss'],
    [{ format: 'round-robin', bestOf: 3 }, 'bestOf: Only a knockout'],
    [{ format: 'swiss', pool: '5+3' }, 'pool: Only an online'],
    [{ format: 'swiss', play: 'online', pool: '5+3' }, 'no such pool'],
    [
      { format: 'swiss', play: 'online', startsAt: '2025-12-31T23:00:00.000Z' },
      'startsAt: This time has passed',
    ],
  ])('%j is refused', (request, detail) => {
    expect(
      createTournament('cup', { game: 'chess', play: 'recorded', ...request }, () => GAME, NOW_MS).detail,
    ).toContain(detail);
  });

  test('another format starts from its own defaults, and nothing changes after the start', async () => {
    const cup = new Cup({ format: 'swiss', rounds: 5, prizes: ['1'] }, 2);
    cup.decide(editTournament, { format: 'knockout', bestOf: 3 }, () => GAME, NOW_MS);
    expect(cup.state.rules).toMatchObject({ rounds: null, bestOf: 3, tieBreaks: [], prizeCents: [100] });
    await cup.pair();
    expect([cup.decide(editTournament, {}, () => GAME, NOW_MS).refused, cup.enter('p3').refused]).toEqual(
      Array(2).fill('tournament_started'),
    );
  });

  test('the field is bounded, and a withdrawal before the start makes room', () => {
    const cup = new Cup({ format: 'round-robin' }, MAX_ENTRANTS['round-robin']);
    expect(cup.enter('late').refused).toBe('tournament_full');
    cup.withdraw('p1');
    expect([typesOf(cup.enter('late')), cup.enter('late')]).toEqual([['PlayerEntered'], []]);
  });
});

describe('rounds', () => {
  test('come in order, each once the one before has its results', async () => {
    const cup = new Cup({ format: 'swiss', rounds: 2 }, 1);
    expect([(await cup.pair()).refused, cup.decide(finish).refused]).toEqual([
      'no_pairing',
      'tournament_not_started',
    ]);
    cup.enter('p2');
    expect((await cup.pair(undefined, 2)).refused).toBe('no_such_round');
    await cup.pair();
    expect(await cup.pair(undefined, 1)).toEqual([]);
    expect([(await cup.pair()).refused, cup.decide(finish).refused]).toEqual(
      Array(2).fill('round_unfinished'),
    );
    cup.result(1, 0);
    expect((await cup.pair()).refused).toBe('no_pairing');
    expect(typesOf(cup.decide(finish))).toEqual(['TournamentFinished']);
  });

  test("take the organiser's pairings in place of the computed ones, until a result is in", async () => {
    const cup = await paired({ format: 'swiss', rounds: 2 }, 4);
    expect(
      (
        await cup.pair(
          [
            ['p1', 'p2'],
            ['p3', 'p1'],
          ],
          1,
        )
      ).detail,
    ).toBe('pairings.1.1: This player is paired twice');
    expect((await cup.pair([['p1', 'stranger']], 1)).detail).toContain('has not entered');
    await cup.pair(
      [
        ['p2', 'p1'],
        ['p3', null],
      ],
      1,
    );
    cup.result(1, 1);
    expect(Object.fromEntries(cup.standings().map(({ playerId, points }) => [playerId, points]))).toEqual({
      p1: 0,
      p2: 1,
      p3: 1,
      p4: 0,
    });
    expect([(await cup.pair([['p1', 'p2']], 1)).refused, cup.result(2, 1).refused]).toEqual([
      'round_paired',
      'bye_board',
    ]);
  });

  test('take no bye for one that has been paired', async () => {
    const cup = await paired({ format: 'swiss', rounds: 3 }, 4);
    expect([1, 4].map((round) => cup.enter('p1', { byes: [round] }).detail)).toEqual([
      'byes: Round 1 has been paired already',
      'byes: The tournament has 3 rounds',
    ]);
  });
});

describe('a result', () => {
  test('is one match however often it is sent or corrected, and a forfeit voids that match', async () => {
    const cup = await paired({ format: 'swiss' }, 2);
    const [{ data: first }] = cup.result(1, 1);
    expect(cup.result(1, 1)).toEqual([]);
    expect(cup.result(1, 0)).toMatchObject([{ data: { matchId: first.matchId, result: 0 } }]);
    expect(cup.result(1, 2, { forfeit: true })).toMatchObject([
      { type: 'ResultEntered', data: { matchId: first.matchId, result: null } },
      { type: 'BoardForfeited' },
    ]);
    expect(cup.table()).toEqual(['1 p2 1', '2 p1 0']);
    cup.result(1, 1);
    expect(boardOf(cup)).toMatchObject({ result: 1, forfeit: false, matchIds: [first.matchId] });
  });

  test('can be changed only so often, and so can a forfeit', async () => {
    const cup = await paired({ format: 'swiss' }, 2);
    for (let count = 0; count < MAX_RESULTS_PER_BOARD; count++)
      cup.result(1, 1 + (count % 2), { forfeit: true });
    expect(cup.result(1, 0, { forfeit: true }).refused).toBe('too_many_updates');
  });

  test('that is voided scores for nobody, and holds up no round', async () => {
    const cup = await paired({ format: 'round-robin', cycles: 2 }, 2);
    cup.result(1, 1);
    cup.correct(1, 1, null);
    expect([cup.table(), typesOf(await cup.pair())]).toEqual([['1 p1 0', '1 p2 0'], ['RoundPaired']]);
  });

  test('can replace the forfeit of one who withdrew, but not of one who was banned', async () => {
    const cup = await paired({ format: 'swiss' }, 4);
    cup.withdraw('p1');
    cup.withdraw('p2', 'banned');
    expect(cup.round().pairings).toMatchObject([
      { result: 2, forfeit: true },
      { result: 1, forfeit: true },
    ]);
    expect([typesOf(cup.result(1, 1)), cup.result(2, 2).refused]).toEqual([
      ['ResultEntered'],
      'player_banned',
    ]);
  });
});

describe('a knock-out', () => {
  test('keeps the top seeds apart', async () => {
    expect((await paired({ format: 'knockout' }, 7)).boards()).toEqual(['p1', 'p4-p5', 'p2-p7', 'p3-p6']);
  });

  test('swaps sides from game to game, and stops once a tie is decided', async () => {
    const cup = await paired({ format: 'knockout', bestOf: 3 }, 2);
    cup.result(1, 2);
    expect(boardOf(cup).status).toBe('waiting');
    expect(cup.result(1, 2)[0].data).toMatchObject({ leg: 2, playerIds: ['p2', 'p1'], result: 1 });
    expect(boardOf(cup)).toMatchObject({ result: 2, matchIds: [expect.any(String), expect.any(String)] });
    cup.result(1, 1, { leg: 1 });
    expect([boardOf(cup).status, cup.result(1, 1, { leg: 5 }).refused]).toEqual([
      'waiting',
      'invalid_request',
    ]);
  });

  test('replays a drawn tie twice, and then gives it to the higher seed', async () => {
    const cup = await online('knockout', 2);
    expect([1, 2, 3].map(() => typesOf(cup.end(1, 0)).includes('GamesCalled'))).toEqual([true, true, false]);
    expect(cup.table()).toEqual(['1 p1 1', '2 p2 0']);
  });

  test('lets a correction change who advances, only until the next match has begun', async () => {
    const cup = new Cup({ format: 'knockout', thirdPlace: true }, 4);
    await cup.play([1, 1]);
    await cup.pair();
    cup.correct(1, 1, 2);
    expect(cup.boards()).toEqual(['p4-p2', 'p1-p3']);
    cup.result(1, 1);
    cup.correct(1, 1, 1);
    cup.result(2, 2);
    expect(cup.standings().map(({ playerId }) => playerId)).toEqual(['p4', 'p2', 'p3', 'p1']);
  });

  test.each([
    ['p1', 'p4'],
    ['p4', 'p1'],
  ])('keeps the place of the entry that has come further, when %s is merged into %s', async (from, into) => {
    const cup = new Cup({ format: 'knockout' }, 4);
    await cup.play([1, 1]);
    await cup.pair();
    cup.decide(merge, from, into);
    expect(cup.open()).toMatchObject([{ playerIds: [into, 'p2'] }]);
    cup.result(1, 1);
    expect(cup.standings().map(({ playerId }) => playerId)).toEqual([into, 'p2', 'p3']);
  });

  test('shows a tie as void, and not as waiting, once it is too late to play it again', async () => {
    const cup = new Cup({ format: 'knockout' }, 4);
    await cup.play([1, 1]);
    await cup.play([1]);
    cup.correct(1, 1, null);
    expect(boardOf(cup, 1, 1)).toMatchObject({ status: 'done', result: null });
    expect(cup.standings()[0].card.map(({ kind }) => kind)).toEqual(['void', 'played']);
    cup.decide(finish);
    cup.correct(2, 1, null);
    expect(boardOf(cup)).toMatchObject({ status: 'done', result: null });
  });

  test('plays a voided tie again, and holds the next match back meanwhile', async () => {
    const cup = await online('knockout', 4);
    for (const board of [1, 2]) cup.end(board, 1);
    await cup.pair();
    expect(cup.correct(1, 1, null).slice(1)).toMatchObject([
      { type: 'GameCalledOff', data: { round: 2 } },
      { type: 'FieldChanged', data: { joined: ['p4'] } },
      { type: 'GamesCalled', data: { calls: [{ round: 1, leg: 2 }] } },
    ]);
    expect(cup.result(1, 1).refused).toBe('round_unfinished');
    cup.end(1, 1, { matchId: 'again' }, 1);
    expect([cup.boards(), cup.state.seated.toSorted()]).toEqual([['p4-p2'], ['p2', 'p4']]);
  });
});

describe('online', () => {
  const tick = async (cup, atMs = NOW_MS) => typesOf(cup.apply(await runItself(cup.state, atMs, pairSwiss)));

  test('it starts at its time, keeps the seats, and finishes when no round is left to pair', async () => {
    const cup = new Cup({ format: 'swiss', play: 'online', rounds: 3, startsAt: NOW }, 2);
    expect(await tick(cup, NOW_MS - 1)).toEqual([]);
    expect(await tick(cup)).toEqual(['TournamentStarted', 'RoundPaired', 'FieldChanged', 'GamesCalled']);
    expect(await tick(cup)).toEqual([]);
    cup.end(1, 1);
    expect([await tick(cup), cup.state.seated]).toEqual([['TournamentFinished', 'FieldChanged'], []]);
  });

  test('it waits an hour for a second entrant', async () => {
    const cup = new Cup({ format: 'swiss', play: 'online', startsAt: NOW }, 1);
    expect([await tick(cup), await tick(cup, NOW_MS + MAX_START_DELAY_MS)]).toEqual([
      [],
      ['TournamentCancelled'],
    ]);
  });

  test('whoever misses the call or their first move forfeits', async () => {
    const cup = await online('swiss', 6);
    cup.decide(gameMissed, cup.leg(1), [1]);
    cup.decide(gameMissed, cup.leg(2), [1, 2]);
    cup.begin(3);
    cup.end(3, null, { absent: [2] });
    expect(cup.round().pairings).toMatchObject([2, 0, 1].map((result) => ({ result, forfeit: true })));
  });

  test('a dispute waits for the organiser, then scores for nobody, until it is settled after all', async () => {
    const cup = await online('swiss', 2);
    cup.begin(1);
    cup.end(1, null);
    expect([boardOf(cup).status, cup.decide(enforceDecideBy, NOW_MS - 1)]).toEqual(['undecided', []]);
    cup.decide(enforceDecideBy, NOW_MS);
    expect(boardOf(cup)).toMatchObject({ status: 'done', result: 0, forfeit: true });
    cup.correct(1, 1, 2);
    expect(boardOf(cup)).toMatchObject({ result: 2, forfeit: false });
  });

  test('a withdrawal or a cancellation calls off the match, even one that starts meanwhile', async () => {
    const cup = await online('swiss', 4);
    cup.begin(1);
    expect(typesOf(cup.withdraw('p1'))).toEqual([
      'PlayerWithdrawn',
      'BoardForfeited',
      'GameCalledOff',
      'FieldChanged',
    ]);
    expect(typesOf(cup.decide(cancelTournament))).toEqual([
      'TournamentCancelled',
      'GameCalledOff',
      'FieldChanged',
    ]);
    expect(cup.begin(2)).toMatchObject([{ type: 'GameCalledOff', data: { matchId: expect.any(String) } }]);
  });

  test('a game that ended before a ban counts, whichever is heard of first', async () => {
    const cup = await online('swiss', 2);
    cup.begin(1);
    cup.withdraw('p1', 'banned');
    cup.end(1, 1);
    expect(boardOf(cup)).toMatchObject({ result: 1, forfeit: false });
  });

  test('news that is heard again, after a correction, changes nothing', async () => {
    const cup = await online('swiss', 2);
    const [
      {
        data: { matchId },
      },
    ] = cup.begin(1);
    const [{ data }] = cup.end(1, 1);
    cup.correct(1, 1, 2);
    expect(cup.decide(gameBegan, cup.leg(1), matchId)).toEqual([]);
    expect(cup.decide(gameEnded, cup.leg(1), data, { ...data, decideBy: NOW })).toEqual([]);
  });
});
