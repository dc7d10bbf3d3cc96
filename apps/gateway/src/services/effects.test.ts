import { MANIFEST, refuse } from '@duelog/contracts';
import { describe, expect, test } from '@jest/globals';
import { Effects, waitsFor } from './effects.js';

/** Each wait as the path that leads to it, such as `battles > ranking`. */
const pathsOf = (waits) =>
  waits.flatMap(({ service, next }) => [service, ...pathsOf(next).map((path) => `${service} > ${path}`)]);

describe('the waits', () => {
  test.each([
    [['WalletChanged'], []],
    [['ResultReported'], ['battles']],
    [
      ['PlayerRegistered', 'WalletChanged'],
      ['accounts', 'ranking'],
    ],
    [['MatchEnded'], ['accounts', 'accounts > matchmaking', 'matchmaking', 'battles', 'ranking']],
    [
      ['MatchStarted'],
      [
        'battles',
        'battles > accounts',
        'battles > accounts > matchmaking',
        'battles > matchmaking',
        'battles > ranking',
      ],
    ],
  ])('after %j are %j', (types, paths) => {
    expect(pathsOf(waitsFor(types))).toEqual(paths);
  });

  test('follow a ban to the end of the match that it aborts', () => {
    expect(pathsOf(waitsFor(['PlayerBanned']))).toContain('matchmaking > battles > ranking');
  });

  test('end even if an event leads back to its own type', () => {
    const { causes } = MANIFEST.matchmaking;
    MANIFEST.matchmaking.causes = { ...causes, MatchEnded: ['MatchStarted'] };
    try {
      expect(pathsOf(waitsFor(['MatchEnded']))).toContain('matchmaking > battles > accounts');
    } finally {
      MANIFEST.matchmaking.causes = causes;
    }
  });
});

describe('effects', () => {
  function effectsWithout(...down) {
    const asked = [];
    const effects = new Effects(async (service, { source, position }) => {
      asked.push(`${service} at ${source}/${position}`);
      return down.includes(service) ? refuse('unavailable', 'Down') : { value: 40, heads: { [service]: 40 } };
    });
    return { effects, asked };
  }

  test("are followed to each reader's own head, and asked about once", async () => {
    const { effects, asked } = effectsWithout();
    expect(await effects.settle(['MatchEnded'], { battles: 7 })).toBe(true);
    expect(await effects.settle(['MatchEnded'], { battles: 6 })).toBe(true);
    expect(asked.sort()).toEqual([
      'accounts at battles/7',
      'battles at battles/7',
      'matchmaking at accounts/40',
      'matchmaking at battles/7',
      'ranking at battles/7',
    ]);
  });

  test('settle without a service that they do not reach', async () => {
    const { effects } = effectsWithout('ranking');
    expect(await effects.settle(['ResultReported'], { battles: 7 })).toBe(true);
    expect(await effects.settle(['MatchEnded'], { battles: 8 })).toBe(false);
  });

  test('hold a push back, unless only an optional service lags', async () => {
    await expect(
      effectsWithout('ranking').effects.require(['MatchEnded'], { battles: 7 }),
    ).resolves.toBeUndefined();
    await expect(
      effectsWithout('accounts').effects.require(['MatchEnded'], { battles: 7 }),
    ).rejects.toMatchObject({ status: 503 });
  });
});
