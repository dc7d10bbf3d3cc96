import { type Game, isProblem } from '@duelog/client';
import { anyOf, shuffled } from './chance.js';
import type { SparringPlayer } from './sparring-players.js';

const SABER_COLORS = { jedi: ['blue', 'green', 'purple', 'yellow'], sith: ['red', 'orange'] };
const MAX_TRAININGS = 4;

/** A broken rule, such as a full team, only means that the player does without. Gives undefined for one. */
export async function unlessRefused<T>(attempt: Promise<T>): Promise<T | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (isProblem(error) && [400, 404, 409].includes(error.status)) return undefined;
    throw error;
  }
}

/** Gives a player what they need to enter the game, unless they have it. */
export function outfit(player: SparringPlayer, game: Game): Promise<void> {
  if (game.id === 'stefamon') return buyTeam(player);
  return game.id === 'jedi-vs-sith' ? trainCharacter(player) : takeFirstAction(player, game);
}

async function buyTeam({ client }: SparringPlayer): Promise<void> {
  if ((await client.getTeam()).items.length > 0) return;
  const [shop, me] = await Promise.all([client.listStefamons({ sort: 'price', limit: 100 }), client.getMe()]);
  let coins = Number(me.balance);
  for (const { id, price } of shuffled(shop.items)) {
    if (Number(price) > coins) continue;
    if (!(await unlessRefused(client.buyStefamon({ stefamonId: id })))) return;
    coins -= Number(price);
  }
}

async function trainCharacter({ client, nickname }: SparringPlayer): Promise<void> {
  const side = anyOf(['jedi', 'sith'] as const);
  const name = `${side === 'jedi' ? 'Master' : 'Darth'} ${nickname.split(' ').at(-1)}`;
  await unlessRefused(
    client.createCharacter({
      name,
      side,
      email: 'sparring@example.com',
      saberColor: anyOf(SABER_COLORS[side]),
    }),
  );
  for (let trainings = 0; trainings < MAX_TRAININGS; trainings++) {
    // Without force affinity, a Jedi loses every duel with a Sith.
    const attribute =
      side === 'jedi' && trainings < 2 ? 'forceAffinity' : anyOf(['hp', 'strength', 'foresight'] as const);
    if (!(await unlessRefused(client.trainCharacter({ attribute })))) return;
  }
}

/** All that is known of a studio's own game is its actions' schemas. The first that works makes a profile. */
async function takeFirstAction({ client }: SparringPlayer, { id: game, actions }: Game): Promise<void> {
  for (const [action, schema] of Object.entries(actions)) {
    const input = exampleOf(schema) as Record<string, unknown>;
    if (await unlessRefused(client.act({ game, action, input }))) return;
  }
}

interface JsonSchema {
  type?: string;
  enum?: unknown[];
  minimum?: number;
  required?: string[];
  properties?: Record<string, JsonSchema>;
}

function exampleOf({
  type,
  enum: choices,
  minimum = 1,
  required = [],
  properties = {},
}: JsonSchema): unknown {
  if (choices) return anyOf(choices);
  if (type === 'object')
    return Object.fromEntries(required.map((name) => [name, exampleOf(properties[name] ?? {})]));
  return { string: 'Sparring', integer: minimum, number: minimum, boolean: true, array: [] }[
    type ?? 'string'
  ];
}
