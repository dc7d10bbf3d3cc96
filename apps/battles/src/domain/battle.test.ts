import { defineGame } from '@duelog/game-kit';
import { install } from '@duelog/game-kit/installed';
import { describe, expect, test } from '@jest/globals';
import { chess, matchAfter, minutes, NOW_MS, opened, started } from '../testing/given.js';
import { beginMatch, differencesOnReplay } from './battle.js';
import { correctResult, defineSeason, voidMatches } from './corrections.js';
import { aborted, resultOf, statusOf } from './match.js';
import { recordResult } from './past-results.js';

const rules = (bonus) => ({
  resolve: (fighters, random) => ({
    result: 1,
    log: [{ type: 'roll', side: 1, value: random.int(1, fighters[0].loadout.faces) + bonus }],
  }),
  rewards: (_fighters, result) => [{ side: result, cents: 100 }],
});
const dice = defineGame({ id: 'dice', name: 'Dice', ...rules(0) });
const fight = (game, terms) =>
  beginMatch(started({ game: 'dice', resolved: true, ...terms }), game && install(game), NOW_MS);
const { events: fought, attachment: json } = await fight(dice);
const attachment = JSON.parse(json);

describe('a simulated battle', () => {
  test("ends at once, publishing its log's hash and keeping the log", () => {
    expect(fought).toMatchObject([
      {
        type: 'MatchEnded',
        data: {
          result: 1,
          rewards: [{ side: 1, cents: 100 }],
          logHash: expect.stringMatching(/^[0-9a-f]{64}$/),
        },
      },
    ]);
    expect(attachment.log).toHaveLength(1);
    expect(JSON.stringify(fought)).not.toMatch(/roll|faces/);
  });

  test('beyond the repeat limit pays nothing', async () => {
    expect(
      (await fight(dice, { ranked: false, unrankedReason: 'repeat_limit' })).events[0].data.rewards,
    ).toEqual([]);
  });

  test.each([
    ['is unknown', undefined, 'game_unknown'],
    ['throws', { ...dice, resolve: () => null.result }, 'game_failed'],
    [
      'writes an endless log',
      { ...dice, resolve: () => ({ result: 1, log: [{ type: 'x'.repeat(2 ** 21), side: 1 }] }) },
      'game_failed',
    ],
    [
      'gives a reward that cannot be stored',
      { ...dice, rewards: () => [{ side: 1, data: { 'a\0': 1 } }] },
      'game_failed',
    ],
  ])('is aborted if its game %s', async (_fault, game, abortReason) => {
    expect((await fight(game)).events).toMatchObject([
      { type: 'MatchEnded', data: { result: null, abortReason } },
    ]);
  });
});

describe('a replay', () => {
  const match = matchAfter(fought);

  test('finds no difference, even after the rules have changed', async () => {
    const changed = { ...dice, ...rules(5), rulesVersion: 2, earlierRules: { 1: rules(0) } };
    for (const game of [dice, changed])
      expect(await differencesOnReplay(match, attachment, install(game))).toEqual([]);
  });

  test('finds an altered log', async () => {
    const log = [{ ...attachment.log[0], value: 99 }];
    expect(await differencesOnReplay(match, { ...attachment, log }, install(dice))).toEqual([
      expect.stringMatching(/hash/),
      expect.stringMatching(/another log/),
    ]);
  });

  test('finds an altered result', async () => {
    expect(
      await differencesOnReplay(
        { ...match, ending: { ...match.ending, result: 2 } },
        attachment,
        install(dice),
      ),
    ).toEqual([expect.stringMatching(/another result/)]);
  });
});

describe('a correction', () => {
  const voided = voidMatches([matchAfter(fought)]);

  test('voids a match once', () => {
    const match = matchAfter(fought, voided);
    expect([statusOf(match), resultOf(match), voidMatches([match])]).toEqual(['voided', null, []]);
  });

  test("undoes a battle's void, but gives it no other result", () => {
    expect(
      statusOf(matchAfter(fought, voided, correctResult(matchAfter(fought, voided), 1, install(dice)))),
    ).toBe('ended');
    expect(correctResult(matchAfter(fought), 2, install(dice))).toMatchObject({ refused: 'game_resolved' });
  });

  test('gives a disputed match its result', () => {
    const disputed = [...opened(), aborted(started(), 'disputed', NOW_MS)];
    expect(resultOf(matchAfter(disputed, correctResult(matchAfter(disputed), 0, chess)))).toBe(0);
  });

  test('waits until the match has ended', () => {
    expect(correctResult(matchAfter(opened()), 1, chess)).toMatchObject({ refused: 'match_playing' });
  });
});

test('a season must end after it begins', () => {
  expect(defineSeason({ seasonId: 's', from: minutes(1), to: minutes(1) })).toMatchObject({
    errors: [{ path: 'to' }],
  });
});

describe('a past result', () => {
  const past = { game: 'chess', playerIds: ['ann', 'bob'], result: 0, playedAt: '1972-07-11T00:00:00.000Z' };

  test('is a MatchEnded alone, on its own date', () => {
    expect(recordResult(past, chess, 'match', NOW_MS)).toMatchObject([
      { type: 'MatchEnded', data: { recorded: true, endedAt: past.playedAt } },
    ]);
  });

  test.each([
    ['game_resolved', {}, install(dice)],
    ['not_found', {}, undefined],
    ['self_match', { playerIds: ['ann', 'ann'] }, chess],
    ['player_banned', { hasBannedPlayer: true }, chess],
    ['draw_not_allowed', {}, { ...chess, draws: false }],
    ['invalid_request', { playedAt: '2062-01-01T00:00:00.000Z' }, chess],
  ])('is refused with %s', (refused, change, game) => {
    expect(recordResult({ ...past, ...change }, game, 'match', NOW_MS)).toMatchObject({ refused });
  });
});
