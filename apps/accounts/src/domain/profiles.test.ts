import { defineGame, refuseAction } from '@duelog/game-kit';
import { install } from '@duelog/game-kit/installed';
import { describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { ann, event, NOW_MS } from '../testing/given.js';
import { act, payCoins, payLoot } from './profiles.js';

const action = (run, input = z.object({})) => ({ input, run });
const definition = defineGame({
  id: 'kennel',
  name: 'Kennel',
  opponents: { nearest: 3, level: ({ tricks }) => tricks },
  profile: {
    personal: ['name'],
    ownerOnly: ['name'],
    loadout: ({ tricks }) => ({ tricks }),
    applyReward: (dog) => ({ ...dog, tricks: dog.tricks + 1 }),
    actions: {
      adopt: action(
        (dog, { name }) =>
          dog ? refuseAction('has_dog', 'One dog each.') : { profile: { name, tricks: 0 }, costCents: 60_00 },
        z.object({ name: z.string() }),
      ),
      groom: action((dog) => ({ profile: { ...dog, groomed: true }, costCents: 50_00 })),
      pat: action((dog) => ({ profile: { ...dog, happy: true } })),
      rehome: action(() => ({ profile: null, costCents: -60_00 })),
      overfeed: action((dog) => ({ profile: { ...dog, belly: 'x'.repeat(100_000) } })),
    },
  },
});

const kennel = install(definition);

const outside = (newId = 'dog-1') => ({
  nowMs: NOW_MS,
  seed: '1',
  newId: () => newId,
  personal: () => ({ name: 'Rex' }),
  keepPersonal: () => 'personal-1',
});
const adopted = await act(ann(), kennel, 'adopt', { name: 'Rex' }, outside());
const subject = { game: 'kennel', rulesVersion: 1, profileId: 'dog-1' };

describe('an action', () => {
  test('pays, changes the profile and the loadout, and keeps personal text out of its events', () => {
    expect(adopted).toEqual([
      event('WalletChanged', { cents: -60_00, balanceCents: 40_00, reason: 'purchase', game: 'kennel' }),
      event('ProfileChanged', {
        ...subject,
        cause: 'adopt',
        profile: { tricks: 0 },
        personalId: 'personal-1',
        previousPersonalId: null,
      }),
      event('LoadoutChanged', { ...subject, loadout: { tricks: 0 }, level: 0 }),
    ]);
  });

  test('that leaves the loadout and the personal fields alone says so', async () => {
    expect(await act(ann(adopted), kennel, 'pat', {}, outside())).toMatchObject([
      { type: 'ProfileChanged', data: { personalId: 'personal-1', previousPersonalId: 'personal-1' } },
    ]);
  });

  test('that retires the profile lets go of its personal fields and its loadout', async () => {
    expect(await act(ann(adopted), kennel, 'rehome', {}, outside())).toMatchObject([
      { data: { reason: 'refund', balanceCents: 100_00 } },
      { data: { profile: null, personalId: null, previousPersonalId: 'personal-1' } },
      { data: { loadout: null } },
    ]);
  });

  test.each([
    ['groom', {}, 'insufficient_funds'],
    ['adopt', { name: 'Fido' }, 'has_dog'],
    ['adopt', { name: 7 }, 'invalid_request'],
    ['constructor', {}, 'not_found'],
  ])('%s with %j is refused as %s', async (name, input, refused) => {
    expect(await act(ann(adopted), kennel, name, input, outside())).toMatchObject({ refused });
  });

  test('cannot grow a profile without bound', async () => {
    await expect(act(ann(adopted), kennel, 'overfeed', {}, outside())).rejects.toThrow(/profile is over/);
  });
});

describe('winnings', () => {
  const winnings = {
    matchId: 'match',
    gameId: 'kennel',
    profileId: 'dog-1',
    rewards: [{ side: 1, cents: 25_00 }],
  };

  test('reach the wallet and the profile that fought', async () => {
    expect(payCoins(ann(adopted), winnings)).toMatchObject([
      { data: { balanceCents: 65_00, reason: 'reward', matchId: 'match' } },
    ]);
    expect((await payLoot(ann(adopted), kennel, winnings, NOW_MS)).at(-1).data).toMatchObject({
      loadout: { tricks: 1 },
      level: 1,
    });
  });

  test.each([undefined, 1, []])(
    'from an applyReward that gives %j do not replace the profile',
    async (returned) => {
      const careless = { ...definition, profile: { ...definition.profile, applyReward: () => returned } };
      await expect(payLoot(ann(adopted), install(careless), winnings, NOW_MS)).rejects.toThrow(
        /plain object/,
      );
    },
  );

  test("never reach a retired profile's successor", async () => {
    const rehomed = await act(ann(adopted), kennel, 'rehome', {}, outside());
    const successor = await act(ann(adopted, rehomed), kennel, 'adopt', { name: 'Fido' }, outside('dog-2'));
    expect(await payLoot(ann(adopted, rehomed, successor), kennel, winnings, NOW_MS)).toEqual([]);
  });
});

test("only the owner sees a profile's private fields", async () => {
  const shown = (forOwner) =>
    kennel.run('present', { profile: { name: 'Rex', tricks: 0 }, forOwner, nowMs: NOW_MS });
  expect([await shown(true), await shown(false)]).toEqual([{ name: 'Rex', tricks: 0 }, { tricks: 0 }]);
});
