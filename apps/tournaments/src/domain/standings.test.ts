import { describe, expect, test } from '@jest/globals';
import { Cup } from '../testing/given.js';
import { merge, unmerge } from './entries.js';
import { finish } from './rounds.js';

const seatings = (text) => text.split(' ').map((board) => [board.split('-')[0], board.split('-')[1] ?? null]);
const tieBreaksOf = (cup, id) => cup.standings().find(({ playerId }) => playerId === id).tieBreaks;

describe('tie-breaks', () => {
  test('count unplayed rounds as the example in docs/tournaments.md does', async () => {
    const cup = new Cup({ format: 'swiss', rounds: 3 }, 5);
    cup.enter('p2', { rating: 2_998, byes: [2] });
    await cup.play([1, 0], seatings('p1-p3 p4-p2 p5'));
    await cup.play([0, 1], seatings('p5-p1 p3-p4'));
    cup.withdraw('p4');
    await cup.play([2, 1], seatings('p1-p2 p3-p5'));

    expect(cup.table()).toEqual(['1 p3 2', '2 p2 2', '3 p1 1.5', '4 p5 1.5', '5 p4 0.5']);
    expect(tieBreaksOf(cup, 'p3')).toEqual({
      buchholz: 4,
      buchholzCut1: 3,
      sonnebornBerger: 2.5,
      directEncounter: 0,
      wins: 2,
    });
    expect(tieBreaksOf(cup, 'p2')).toMatchObject({
      buchholz: 4.5,
      buchholzCut1: 2.5,
      sonnebornBerger: 3,
      wins: 1,
    });
    expect(tieBreaksOf(cup, 'p5')).toMatchObject({
      buchholz: 5,
      buchholzCut1: 3.5,
      directEncounter: 0.5,
      wins: 0,
    });
    expect(['p1', 'p4'].map((id) => tieBreaksOf(cup, id))).toMatchObject([
      { buchholz: 5.5, buchholzCut1: 4, sonnebornBerger: 2.75 },
      { buchholz: 4.5, buchholzCut1: 4, sonnebornBerger: 1 },
    ]);
  });

  async function roundRobin(request = {}) {
    const cup = new Cup({ format: 'round-robin', ...request }, 4);
    // p1 beats p4 and p3, and loses to p2, who draws twice.
    for (const results of [
      [1, 0],
      [1, 2],
      [0, 2],
    ])
      await cup.play(results);
    return cup;
  }

  test("apply in the organiser's order, and those still level share a rank", async () => {
    expect((await roundRobin()).table()).toEqual(['1 p2 2', '2 p1 2', '3 p4 1.5', '4 p3 0.5']);
    expect((await roundRobin({ tieBreaks: ['wins', 'directEncounter'] })).table().slice(0, 2)).toEqual([
      '1 p1 2',
      '2 p2 2',
    ]);
    expect((await roundRobin({ tieBreaks: [] })).table().slice(0, 3)).toEqual([
      '1 p1 2',
      '1 p2 2',
      '3 p4 1.5',
    ]);
  });

  test('share the prizes of a shared rank, and pass over a banned player', async () => {
    const level = await roundRobin({ tieBreaks: [], prizes: ['10.00', '5.01', '1'] });
    level.decide(finish);
    expect(level.standings().map(({ prize }) => prize)).toEqual(['7.51', '7.50', '1.00', null]);

    const cheated = await roundRobin({ prizes: ['10.00', '5.00'] });
    cheated.withdraw('p2', 'banned');
    cheated.withdraw('p4');
    expect(cheated.decide(finish)[0].data.prizes).toEqual([
      { playerId: 'p1', cents: 1_000 },
      { playerId: 'p4', cents: 500 },
    ]);
  });

  test('follow a correction after the finish, which leaves the prizes as they were paid', async () => {
    const cup = await roundRobin({ prizes: ['10.00'] });
    cup.decide(finish);
    expect(cup.correct(2, 2, 1).map(({ type }) => type)).toEqual(['GameScored']);
    expect(
      cup
        .standings()
        .slice(0, 3)
        .map(({ playerId, prize }) => [playerId, prize]),
    ).toEqual([
      ['p1', null],
      ['p4', null],
      ['p2', '10.00'],
    ]);
  });
});

describe('a merge', () => {
  test('gives an entry to the player whom it leads to, and its undoing gives it back', async () => {
    const cup = new Cup({ format: 'round-robin' }, 3);
    await cup.play([1]);
    cup.decide(merge, 'p2', 'ann');
    await cup.pair();
    expect(cup.boards()).toEqual(['p1-ann', 'p3']);
    expect(cup.result(1, 2)[0].data.playerIds).toEqual(['p1', 'p2']);
    expect(cup.table()[0]).toBe('1 ann 2');
    cup.decide(unmerge, 'p2', 'ann');
    expect([cup.table()[0], cup.boards()[0]]).toEqual(['1 p2 2', 'p1-p2']);
  });

  test('of two entrants makes one row, which meets nobody whom either has met', async () => {
    const cup = new Cup({ format: 'swiss', rounds: 3 }, 5);
    await cup.play([1, 1], seatings('p1-p3 p4-p5'));
    await cup.play([1, 0], seatings('p2-p4 p3-p5'));
    cup.decide(merge, 'p2', 'p1');
    await cup.pair();
    expect([cup.table().length, cup.table()[0]]).toEqual([4, '1 p1 2']);
    expect(cup.boards().map((board) => board.split('-').sort().join('-'))).toEqual(['p1-p5', 'p3-p4']);
  });

  test('of two opponents voids their board', async () => {
    const cup = new Cup({ format: 'round-robin' }, 2);
    await cup.play([1]);
    cup.decide(merge, 'p2', 'p1');
    expect([cup.table(), cup.result(1, 2).refused]).toEqual([['1 p1 0'], 'self_match']);
  });
});
