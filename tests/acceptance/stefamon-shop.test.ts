import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, uniqueName } from '../support/api.js';
import { cents, cheapest, trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';

const ATTRIBUTES = ['life', 'attack', 'defense', 'intelligence', 'power', 'speed'];

const api = connect(sharedDuelog());
const buy = (player, { id }) => player.post('/me/stefamons', { stefamonId: id });
const teamOf = async (player) => (await player.read('/me/stefamons')).items;
const balanceOf = async (player) => cents((await player.read('/me')).balance);

test('the catalogue holds 100 or more, each priced at the mean of its attributes', async () => {
  const catalogue = await api.anyone.readAll('/stefamons', 30);
  expect(new Set(catalogue.map(({ id }) => id)).size).toBe(catalogue.length);
  expect(catalogue.length).toBeGreaterThanOrEqual(100);
  for (const creature of catalogue) {
    const sum = ATTRIBUTES.reduce((total, attribute) => total + creature[attribute], 0);
    expect(creature.price).toBe((Math.round((sum * 100) / 6) / 100).toFixed(2));
  }
  expect(await api.anyone.read('/stefamons/1')).toEqual(catalogue.find(({ id }) => id === '1'));
  expect(await outcomeOf(api.anyone.get('/stefamons/0'))).toBe('404 not_found');
});

test('the catalogue is read-only', async () => {
  expect((await api.admin.post('/stefamons', { name: 'Extra' })).status).toBe(405);
  expect((await api.admin.delete('/stefamons/1')).status).toBe(405);
});

test.each([...ATTRIBUTES, 'price', 'id'])('the catalogue sorts by %s, either way', async (field) => {
  const valuesBy = async (sort) =>
    (await api.anyone.readAll(`/stefamons?sort=${sort}`, 60)).map((creature) => Number(creature[field]));
  const ascending = await valuesBy(field);
  expect(ascending).toEqual(ascending.toSorted((a, b) => a - b));
  expect(await valuesBy(`-${field}`)).toEqual(ascending.toReversed());
});

test('the catalogue is searched by part of a name, in any letter case', async () => {
  const catalogue = await api.anyone.readAll('/stefamons');
  const part = catalogue[0].name.slice(1, 4).toLowerCase();
  expect(await api.anyone.readAll(`/stefamons?search=${part.toUpperCase()}`)).toEqual(
    catalogue.filter(({ name }) => name.toLowerCase().includes(part)),
  );
});

test('a purchase costs the price, a sale returns it, and the ledger shows both', async () => {
  const [player, [creature]] = await Promise.all([api.player(), cheapest(api, 1)]);
  await bodyOf(buy(player, creature), 201);
  expect(await teamOf(player)).toEqual([creature]);
  const { balance } = await player.read('/me');
  expect(cents(balance)).toBe(35_000 - cents(creature.price));

  await bodyOf(player.delete(`/me/stefamons/${creature.id}`), 204);
  expect(await teamOf(player)).toEqual([]);
  expect(await outcomeOf(player.delete(`/me/stefamons/${creature.id}`))).toBe('404 not_found');
  expect(await player.readAll('/me/ledger', 2)).toMatchObject([
    { amount: creature.price, balanceAfter: '350.00' },
    { amount: `-${creature.price}`, balanceAfter: balance },
    { amount: '350.00', balanceAfter: '350.00' },
  ]);
});

test('a player owns at most six, each once', async () => {
  const [player, creatures] = await Promise.all([trainer(api, 5), cheapest(api, 7)]);
  expect(await outcomeOf(buy(player, creatures[0]))).toBe('409 already_owned');
  expect(await outcomeOf(buy(player, { id: '0' }))).toBe('404 not_found');
  await bodyOf(buy(player, creatures[5]), 201);
  expect(await outcomeOf(buy(player, creatures[6]))).toBe('409 team_full');
  expect(await teamOf(player)).toEqual(creatures.slice(0, 6));
});

test('a purchase may take the last cent, and no more', async () => {
  const [player, [creature]] = await Promise.all([api.player(), cheapest(api, 1)]);
  const adjust = (change) =>
    bodyOf(
      api.admin.post(`/admin/players/${player.id}/adjustments`, {
        amount: (change / 100).toFixed(2),
        reason: 'Test',
      }),
      201,
    );
  await adjust(cents(creature.price) - 35_001);
  expect(await outcomeOf(buy(player, creature))).toBe('409 insufficient_funds');
  await adjust(1);
  await bodyOf(buy(player, creature), 201);
  expect(await balanceOf(player)).toBe(0);
});

test('a team bought at registration is paid for from the starting coins', async () => {
  const [player, team] = await Promise.all([trainer(api, 2), cheapest(api, 2)]);
  expect(await teamOf(player)).toEqual(team);
  expect(await balanceOf(player)).toBe(35_000 - cents(team[0].price) - cents(team[1].price));
});

test('a registration with a team is all or nothing', async () => {
  const nickname = uniqueName();
  const register = (team) =>
    outcomeOf(
      api.anyone.post('/players', { nickname, password: PASSWORD, stefamonIds: team.map(({ id }) => id) }),
    );
  const cheap = await cheapest(api, 7);
  expect(await register((await api.anyone.read('/stefamons?sort=-price&limit=6')).items)).toBe(
    '409 insufficient_funds',
  );
  expect(await register(cheap)).toBe('409 team_full');
  expect(await register([cheap[0], cheap[0]])).toBe('409 already_owned');
  expect(await register([cheap[0], { id: '0' }])).toBe('404 not_found');
  expect(await register([cheap[0]])).toBe('201');
});

test('a player orders their team, naming each member once', async () => {
  const player = await trainer(api, 3);
  const [first, second, third] = await teamOf(player);
  const order = (...team) => player.put('/me/stefamons/order', { stefamonIds: team.map(({ id }) => id) });
  expect(await outcomeOf(order(third, first))).toBe('400 invalid_request');
  expect(await outcomeOf(order(third, first, first))).toBe('400 invalid_request');
  await bodyOf(order(third, first, second));
  expect(await teamOf(player)).toEqual([third, first, second]);
  expect((await api.anyone.read(`/players/${player.id}/games/stefamon`)).team).toEqual([
    third,
    first,
    second,
  ]);
});
