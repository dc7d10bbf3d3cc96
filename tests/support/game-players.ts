import { type Api, bodyOf, uniqueName } from './api.js';

export const cents = (amount: string) => Math.round(Number(amount) * 100);

/** The catalogue's cheapest StefaMons. A new player can afford six of them. */
export const cheapest = async ({ anyone }: Api, count: number) =>
  (await anyone.read(`/stefamons?sort=price&limit=${count}`)).items;

/** A new player with a StefaMon team. */
export const trainer = async (api: Api, teamSize = 3) =>
  api.player({ stefamonIds: (await cheapest(api, teamSize)).map(({ id }) => id) });

export const characterOf = (side: string) => ({
  name: uniqueName('Master'),
  email: `${uniqueName()}@example.com`,
  side,
  saberColor: 'green',
});

/** A new player with a new character. A Sith always beats such a Jedi. */
export async function duelist(api: Api, side: 'jedi' | 'sith') {
  const player = await api.player();
  return { ...player, character: await bodyOf(player.post('/me/character', characterOf(side)), 201) };
}
