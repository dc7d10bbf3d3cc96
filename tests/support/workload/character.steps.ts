// What the players of the duelling table do with their characters.
import assert from 'node:assert/strict';
import type { Regular, Table } from './table.js';

/** Two wins in five bring an item. */
const MAX_DUELS_FOR_AN_ITEM = 60;

const itemsOf = ({ character }: Regular) => Object.keys(character.items);

export async function training(table: Table) {
  const { token } = table.random.pick(table.players);
  const { trainingPoints, attributes } = await table.caller.read(token, '/me/character');
  if (trainingPoints === 0) return;
  await table.caller.command(token, 'POST /me/character/trainings', { attribute: 'hp' });
  assert.equal((await table.caller.read(token, '/me/character')).attributes.hp, attributes.hp + 10);
}

/** One who owns an item takes off what is in its place, and puts it on. */
export async function equipping(table: Table) {
  const { caller, players, random } = table;
  const owners = () => players.filter((player) => itemsOf(player).length > 0);
  for (let duels = 0; owners().length === 0; duels++) {
    assert(duels < MAX_DUELS_FOR_AN_ITEM, `${duels} duels brought no item.`);
    const duel = { game: 'jedi-vs-sith', opponent: players[1].id };
    await table.noteEnding(await caller.command(players[0].token, 'POST /matches', duel));
  }
  const player = random.pick(owners());
  const [rarity, kind] = random.pick(itemsOf(player)).split(' ');

  await caller.command(player.token, `DELETE /me/character/equipment/${kind}`);
  player.character.equipment[kind] = null;
  await table.readBack(player);
  await caller.command(player.token, `PUT /me/character/equipment/${kind}`, { rarity });
  player.character.equipment[kind] = rarity;
  await table.readBack(player);
}

/** A player retires their character, and begins again with nothing. */
export async function retiring(table: Table) {
  const player = table.random.pick(table.players);
  await table.caller.command(player.token, 'DELETE /me/character');
  const { status } = await table.caller.ask(player.token, 'GET /me/character');
  assert.equal(status, 404, `The retired character of ${player.id} is still there.`);
  await table.createCharacter(player, table.random.pick(['jedi', 'sith']));
  await table.readBack(player);
}
