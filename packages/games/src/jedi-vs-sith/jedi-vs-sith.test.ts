import { createRandom } from '@duelog/game-kit';
import { describe, expect, test } from '@jest/globals';
import { act } from '../testing/act.js';
import { ITEM_KINDS } from './items.js';
import { jediVsSith as game } from './jedi-vs-sith.js';

const HOUR_MS = 3_600_000;
const identity = { name: 'Tessa Vor', email: 'tessa@example.com', side: 'jedi', saberColor: 'green' };
const novice = act(game, null, 'create', identity).profile;

const shown = (character, nowMs = 0) => game.profile.present(character, nowMs);
const train = (character, attribute, nowMs) => act(game, character, 'train', { attribute }, nowMs);
const trained = (...attributes) =>
  attributes.reduce((sofar, attribute) => train(sofar, attribute).profile, novice);
const win = (character, item) => game.profile.applyReward(character, { side: 1, level: 2, item }, 0);
const saber = (rarity) => ({ kind: 'lightsaber', rarity });

describe('a character', () => {
  test('starts at level 1 with three points and no items', () => {
    const attributes = { hp: 100, strength: 5, mental: 10, foresight: 5, saberSkill: 5, forceAffinity: 5 };
    expect(shown(novice)).toEqual({
      ...identity,
      level: 1,
      attributes,
      effectiveAttributes: attributes,
      attack: 100,
      defense: 50,
      equipment: { lightsaber: null, 'force-crystal': null, 'healing-crystal': null },
      items: [],
      trainingPoints: 3,
      nextTrainingPointAt: null,
      trainingCosts: { hp: 1, strength: 1, mental: 1, foresight: 1, saberSkill: 1, forceAffinity: 1 },
    });
  });

  test('must be retired before another is created', () => {
    expect(act(game, novice, 'create', identity).refused).toBe('character_exists');
    expect(act(game, novice, 'retire')).toEqual({ profile: null });
  });

  test.each([
    ['retire', {}],
    ['train', { attribute: 'hp' }],
    ['equip', saber('rare')],
    ['unequip', { kind: 'lightsaber' }],
  ])('is needed to %s', (action, input) => {
    expect(act(game, null, action, input).refused).toBe('not_found');
  });

  test.each([
    ['name', '  '],
    ['name', 'x'.repeat(61)],
    ['name', 'two\nlines'],
    ['name', 'in\u200bvisible'],
    ['email', 'tessa'],
    ['side', 'grey'],
    ['saberColor', 'url(x)'],
  ])('cannot have the %s %j', (field, value) => {
    const { error } = game.profile.actions.create.input.safeParse({ ...identity, [field]: value });
    expect(error.issues[0].path).toEqual([field]);
  });

  test('takes no personal text into a duel', () => {
    expect(JSON.stringify(game.profile.loadout(novice))).not.toMatch(/tessa/i);
  });

  test('gains a level, 5 hp and a training point with each victory', () => {
    expect(shown(win(win(novice)))).toMatchObject({ level: 3, attributes: { hp: 110 }, trainingPoints: 5 });
  });

  test('meets random opponents among the ten nearest in level', () => {
    expect(game.opponents.nearest).toBe(10);
    expect(game.opponents.level(game.profile.loadout(win(novice)))).toBe(2);
  });
});

describe('training', () => {
  test('the nth +1 in an attribute costs n points', () => {
    const twice = trained('forceAffinity', 'forceAffinity');
    expect(shown(twice)).toMatchObject({
      attributes: { forceAffinity: 7 },
      trainingPoints: 0,
      trainingCosts: { forceAffinity: 3, mental: 1 },
    });
    expect(train(twice, 'forceAffinity', 2 * HOUR_MS).refused).toBe('no_training_points');
    expect(shown(train(twice, 'forceAffinity', 3 * HOUR_MS).profile).attributes.forceAffinity).toBe(8);
  });

  test('+10 hp always costs 1', () => {
    expect(shown(trained('hp', 'hp', 'hp'))).toMatchObject({ attributes: { hp: 130 }, trainingPoints: 0 });
  });

  test('a point comes back each hour, up to three', () => {
    const pointsAt = (nowMs) => shown(trained('hp', 'hp', 'hp'), nowMs).trainingPoints;
    expect([-HOUR_MS, HOUR_MS - 1, HOUR_MS, 2 * HOUR_MS, 99 * HOUR_MS].map(pointsAt)).toEqual([
      0, 0, 1, 2, 3,
    ]);
  });

  test('spending a point does not restart the hour', () => {
    const { profile } = train(trained('hp', 'hp', 'hp'), 'hp', 1.5 * HOUR_MS);
    expect(shown(profile, 1.5 * HOUR_MS).nextTrainingPointAt).toBe('1970-01-01T02:00:00.000Z');
  });

  test('hours spent rested are not saved up', () => {
    const { profile } = train(novice, 'hp', 10.5 * HOUR_MS);
    expect(shown(profile, 11 * HOUR_MS)).toMatchObject({
      trainingPoints: 2,
      nextTrainingPointAt: '1970-01-01T11:30:00.000Z',
    });
  });
});

describe('items', () => {
  const collector = ['common', 'rare', 'common'].map(saber).reduce(win, novice);

  test('a new item equips itself only if it beats the one in use', () => {
    expect(shown(collector)).toMatchObject({
      equipment: { lightsaber: 'rare' },
      effectiveAttributes: { strength: 6, saberSkill: 6, mental: 10 },
      items: [
        { ...saber('common'), count: 2 },
        { ...saber('rare'), count: 1 },
      ],
    });
  });

  test('a player equips any item that they own, or none', () => {
    expect(shown(act(game, collector, 'equip', saber('common')).profile).effectiveAttributes.strength).toBe(
      5.5,
    );
    expect(act(game, collector, 'equip', saber('ultra-rare')).refused).toBe('item_not_owned');
    expect(act(game, collector, 'unequip', { kind: 'lightsaber' }).profile.equipment.lightsaber).toBeNull();
  });

  test('100,000 victories drop 30% common, 10% rare and 1% ultra-rare items, evenly by kind', () => {
    const victories = 100_000;
    const random = createRandom('1007');
    const fighters = Array(2).fill({ loadout: game.profile.loadout(novice) });
    const drops = Array.from({ length: victories }, () => game.rewards(fighters, 1, random)[0].item);
    for (const [rarity, share] of Object.entries({ common: 0.3, rare: 0.1, 'ultra-rare': 0.01 })) {
      for (const kind of ITEM_KINDS) {
        const expected = (victories * share) / ITEM_KINDS.length;
        const dropped = drops.filter((item) => item?.kind === kind && item.rarity === rarity).length;
        expect(Math.abs(dropped - expected)).toBeLessThan(3 * Math.sqrt(expected));
      }
    }
  });
});
