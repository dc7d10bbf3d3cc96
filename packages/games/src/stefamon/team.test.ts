import { createRandom } from '@duelog/game-kit';
import { expect, test } from '@jest/globals';
import { act } from '../testing/act.js';
import { BUILT_IN_CATALOGUE } from './built-in-catalogue.js';
import { withPrice } from './creature.js';
import { createStefamon } from './stefamon.js';

const game = createStefamon(BUILT_IN_CATALOGUE);
const buy = (team, stefamonId) => act(game, team, 'buy', { stefamonId });
const teamOf = (...ids) => ids.reduce((team, id) => buy(team, id).profile, null);
const idsOf = (team) => game.profile.loadout(team).team.map(({ id }) => id);

test('a price is the mean of the attributes, rounded half up to the cent', () => {
  const priceOf = (life, attack, defense, intelligence, power, speed) =>
    withPrice({ life, attack, defense, intelligence, power, speed }).price;
  expect(priceOf(40, 83, 87, 30, 37, 72)).toBe('58.17');
  expect(priceOf(2, 0, 0, 0, 0, 0)).toBe('0.33');
  expect(priceOf(6, 6, 6, 6, 6, 6)).toBe('6.00');
});

test('the catalogue has over 100 creatures, all named differently', () => {
  expect(new Set(game.catalogue.map(({ name }) => name)).size).toBe(game.catalogue.length);
  expect(game.catalogue.length).toBeGreaterThan(100);
});

test('buying costs the price shown, and the team shows the creature as the shop does', () => {
  const { profile, costCents } = buy(null, '3');
  expect(String(costCents)).toBe(game.catalogue[2].price.replace('.', ''));
  expect(game.profile.present(profile)).toEqual({ team: [game.catalogue[2]] });
});

test('a player owns at most six creatures of the catalogue, each once', () => {
  expect(buy(null, '999').refused).toBe('not_found');
  expect(buy(teamOf('1'), '1').refused).toBe('already_owned');
  expect(buy(teamOf('1', '2', '3', '4', '5', '6'), '7').refused).toBe('team_full');
});

test('a new catalogue takes nothing from an owner, and selling returns what was paid', () => {
  const { profile, costCents } = buy(null, '1');
  const replaced = createStefamon([{ ...BUILT_IN_CATALOGUE[1], id: '1' }]);
  expect(replaced.profile.loadout(profile)).toEqual({ team: [BUILT_IN_CATALOGUE[0]] });
  expect(act(replaced, profile, 'sell', { stefamonId: '1' }).costCents).toBe(-costCents);
});

test('only an owned creature can be sold', () => {
  expect(act(game, null, 'sell', { stefamonId: '1' }).refused).toBe('not_found');
  expect(act(game, teamOf('2'), 'sell', { stefamonId: '1' }).refused).toBe('not_found');
});

test('a player who sold every creature cannot battle', () => {
  expect(game.profile.loadout(act(game, teamOf('1'), 'sell', { stefamonId: '1' }).profile)).toBeNull();
});

test('an order lists each owned creature once', () => {
  const order = (...stefamonIds) => act(game, teamOf('1', '2'), 'order', { stefamonIds });
  expect(idsOf(order('2', '1').profile)).toEqual(['2', '1']);
  for (const wrong of [order('1'), order('1', '1'), order('1', '3'), order('1', '2', '2')]) {
    expect(wrong.refused).toBe('invalid_request');
  }
});

test('the bot fields six different creatures', () => {
  const random = createRandom('b07');
  for (let draw = 0; draw < 100; draw++) expect(new Set(game.bot(random).team).size).toBe(6);
});

test('the winner earns 25.00 against a player and 10.00 against the bot', () => {
  expect(game.rewards([{ bot: false }, { bot: false }], 2)).toEqual([{ side: 2, cents: 2_500 }]);
  expect(game.rewards([{ bot: false }, { bot: true }], 1)).toEqual([{ side: 1, cents: 1_000 }]);
});
