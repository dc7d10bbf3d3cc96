import { MAX_NAMES_PER_PLAYER } from '@duelog/contracts';
import { beforeEach, expect, test } from '@jest/globals';
import { link } from './links.js';
import { termsOfMerge, termsOfUndoing } from './merges.js';
import { playerStream } from './player.js';

let players;
beforeEach(() => void (players = new Map()));

const get = (id) => players.get(id) ?? { ...playerStream.initial(id), nicknameId: id };
const load = async (id) => get(id);

function commit(event) {
  for (const id of playerStream.idsOf(event))
    players.set(id, playerStream.evolve(get(id), event, { position: 1, at: '' }));
}

/** Gives the refusal's code, if there is one. */
async function merge(from, into) {
  const terms = await termsOfMerge(`${from}-merge`, get(from), get(into), load);
  if (!terms.refused) commit({ type: 'MergeOrdered', data: { ...terms, noteId: 'note' } });
  return terms.refused;
}

test.each([{ passwordId: 'p' }, { deviceId: 'd' }, { identities: [{ id: 'i' }] }])(
  'a player with %j can be merged into, but cannot go',
  async (way) => {
    players.set('ann', { ...get('ann'), ...way });
    expect([await merge('ann', 'bob'), await merge('bob', 'ann')]).toEqual(['can_log_in', undefined]);
  },
);

test('merges never form a ring, and a merged player gets no way in', async () => {
  await merge('ann', 'bob');
  await merge('bob', 'cy');
  expect([await merge('cy', 'ann'), await merge('ann', 'di')]).toEqual(['self_match', 'already_merged']);
  expect(link(get('ann'), 'steam', 'identity')).toMatchObject({ refused: 'already_merged' });
});

test('an undoing parts a player, and those merged into them, from all the rest', async () => {
  for (const [from, into] of [
    ['ann', 'bob'],
    ['bob', 'cy'],
    ['di', 'ann'],
    ['cy', 'eve'],
  ])
    await merge(from, into);
  const data = await termsOfUndoing('bob-merge', get('bob'), load);
  expect(data).toMatchObject({ intoId: 'cy', fromGroup: ['bob', 'ann'], intoGroup: ['eve', 'cy', 'di'] });
  commit({ type: 'MergeWithdrawn', data });
  expect(await termsOfUndoing('bob-merge', get('bob'), load)).toMatchObject({ refused: 'not_found' });
  expect(await merge('eve', 'ann')).toBeUndefined();
});

test("a player's names are bounded", async () => {
  for (let name = 1; name < MAX_NAMES_PER_PLAYER; name++)
    expect(await merge(`ann${name}`, 'ann')).toBeUndefined();
  expect([await merge('bob', 'ann'), await merge('ann', 'bob')]).toEqual([
    'too_many_names',
    'too_many_names',
  ]);
});
