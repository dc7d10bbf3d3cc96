import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { characterOf, duelist } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';

const BOOSTS = { common: 1.1, rare: 1.2, 'ultra-rare': 1.5 };
const RAISED = { lightsaber: 'saberSkill', 'force-crystal': 'foresight', 'healing-crystal': 'hp' };

const api = connect(sharedDuelog());
const duel = (player, { id }) => player.post('/matches', { game: 'jedi-vs-sith', opponent: id });
const train = (player, attribute) => player.post('/me/character/trainings', { attribute });
const strikesOf = ({ log }, side) => log.filter((entry) => entry.type === 'strike' && entry.side === side);
const jediAndSith = () => Promise.all([duelist(api, 'jedi'), duelist(api, 'sith')]);

test.each([
  ['jedi', { hp: 100, strength: 5, mental: 10 }],
  ['sith', { hp: 150, strength: 10, mental: 5 }],
])('a new %s has %j, 5 in the rest and 3 training points', async (side, own) => {
  const [player, identity] = [await api.player(), characterOf(side)];
  const attributes = { ...own, foresight: 5, saberSkill: 5, forceAffinity: 5 };
  const character = await bodyOf(player.post('/me/character', identity), 201);
  expect(character).toMatchObject({
    ...identity,
    level: 1,
    trainingPoints: 3,
    attributes,
    effectiveAttributes: attributes,
    equipment: { lightsaber: null, 'force-crystal': null, 'healing-crystal': null },
    items: [],
  });
  expect(await player.read('/me/character')).toEqual(character);
});

test('a player has one character, and retires it to begin again', async () => {
  const [jedi, sith] = await jediAndSith();
  await bodyOf(duel(sith, jedi), 201);
  expect(await outcomeOf(sith.post('/me/character', characterOf('jedi')))).toBe('409 character_exists');
  await bodyOf(sith.delete('/me/character'), 204);
  expect(await outcomeOf(sith.get('/me/character'))).toBe('404 not_found');
  expect(await outcomeOf(duel(jedi, sith))).toBe('409 no_loadout');
  expect(await bodyOf(sith.post('/me/character', characterOf('jedi')), 201)).toMatchObject({
    level: 1,
    items: [],
  });
});

test('a character needs a name, an e-mail address, a side and a saber colour', async () => {
  const player = await api.player();
  for (const [path, value] of Object.entries({
    name: ' ',
    email: 'yoda',
    side: 'grey',
    saberColor: undefined,
  })) {
    const problem = await bodyOf(
      player.post('/me/character', { ...characterOf('jedi'), [path]: value }),
      400,
    );
    expect(problem.errors).toMatchObject([{ path }]);
  }
});

test('only its owner sees the e-mail address', async () => {
  const [jedi, sith] = await jediAndSith();
  const match = await bodyOf(duel(sith, jedi), 201);
  const profile = await sith.read(`/players/${jedi.id}/games/jedi-vs-sith`);
  expect(profile).toMatchObject({ name: jedi.character.name, side: 'jedi' });
  expect(JSON.stringify([profile, match, await sith.read('/me/export')])).not.toContain(jedi.character.email);
  expect((await jedi.read('/me/games/jedi-vs-sith')).email).toBe(jedi.character.email);
});

test('the nth +1 in an attribute costs n points, and +10 hp always 1', async () => {
  const [jedi, sith] = await jediAndSith();
  expect(await bodyOf(train(jedi, 'mental'), 201)).toMatchObject({
    trainingPoints: 2,
    attributes: { mental: 11 },
  });
  expect(await bodyOf(train(jedi, 'mental'), 201)).toMatchObject({
    trainingPoints: 0,
    attributes: { mental: 12 },
  });
  expect(await outcomeOf(train(jedi, 'hp'))).toBe('409 no_training_points');
  for (const hp of [160, 170, 180]) expect((await bodyOf(train(sith, 'hp'), 201)).attributes.hp).toBe(hp);
});

test('a new Sith beats a new Jedi who is offline on its second strike, and evolves', async () => {
  const [jedi, sith] = await jediAndSith();
  await bodyOf(jedi.delete('/sessions/current'), 204);
  const match = await bodyOf(duel(sith, jedi), 201);
  expect(match).toMatchObject({ status: 'ended', winner: sith.ref, rewards: [{ side: 1, level: 2 }] });
  expect(strikesOf(match, 1)).toMatchObject(
    [50, 0].map((hpLeft) => ({ attack: 100, defense: 50, damage: 50, hpLeft })),
  );
  expect(strikesOf(match, 2)[0]).toMatchObject({ attack: 100, defense: 75, damage: 25, hpLeft: 125 });
  expect(match.log.at(-1)).toMatchObject({ type: 'victory', side: 1 });
  expect(await sith.read('/me/character')).toMatchObject({
    level: 2,
    trainingPoints: 4,
    attributes: { hp: 155 },
  });
  expect(await sith.read(`/players/${jedi.id}/games/jedi-vs-sith`)).toMatchObject({ level: 1, items: [] });
  expect((await api.anyone.read(`/matches/${match.id}/verification`)).verified).toBe(true);
});

test('a Jedi with forceAffinity 7 beats a new Sith on its third strike', async () => {
  const [jedi, sith] = await jediAndSith();
  await bodyOf(train(jedi, 'forceAffinity'), 201);
  await bodyOf(train(jedi, 'forceAffinity'), 201);
  const match = await bodyOf(duel(jedi, sith), 201);
  expect(match.winner).toEqual(jedi.ref);
  expect(strikesOf(match, 1)).toMatchObject(Array(3).fill({ attack: 140, defense: 75, damage: 65 }));
  expect(strikesOf(match, 2)[0]).toMatchObject({ attack: 100, defense: 70, damage: 30 });
});

test('the higher foresight strikes first', async () => {
  const [jedi, sith] = await jediAndSith();
  await bodyOf(train(jedi, 'foresight'), 201);
  expect((await bodyOf(duel(sith, jedi), 201)).log[0]).toMatchObject({ type: 'strike', side: 2 });
});

test('loot equips itself at once, and can be taken off and put on', async () => {
  const [jedi, sith] = await jediAndSith();
  let item;
  // The referee's matches always pay, however many it takes.
  while (!item) [{ item }] = (await api.start(sith, jedi, 'jedi-vs-sith')).rewards;
  const { kind, rarity } = item;
  const [path, raised] = [`/me/character/equipment/${kind}`, RAISED[kind]];

  const armed = await sith.read('/me/character');
  expect(armed).toMatchObject({ equipment: { [kind]: rarity }, items: [{ kind, rarity, count: 1 }] });
  const exact = Math.round(armed.attributes[raised] * BOOSTS[rarity] * 10) / 10;
  expect(armed.effectiveAttributes[raised]).toBe(raised === 'hp' ? Math.floor(exact) : exact);
  expect(await bodyOf(sith.delete(path))).toMatchObject({
    equipment: { [kind]: null },
    effectiveAttributes: armed.attributes,
  });
  expect(await outcomeOf(sith.put(path, { rarity: rarity === 'rare' ? 'common' : 'rare' }))).toBe(
    '409 item_not_owned',
  );
  expect(await bodyOf(sith.put(path, { rarity }))).toEqual(armed);
});
