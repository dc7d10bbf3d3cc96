import { createClient, type Duelog, isProblem } from '@duelog/client';
import { setRandomPassword } from '../remote/random-password.js';

const NICKNAMES = [
  'Amber Fox',
  'Brisk Otter',
  'Calm Heron',
  'Dusky Lynx',
  'Eager Wren',
  'Fierce Mole',
  'Gentle Yak',
  'Hasty Newt',
  'Iron Finch',
  'Jolly Crab',
  'Keen Ibis',
  'Lucky Moth',
];

export interface SparringPlayer {
  id: string;
  nickname: string;
  /** From 0 to 1. It tilts the results that the demo makes up, so that boards have a shape. */
  skill: number;
  client: Duelog;
}

/** Registers the sparring players, or finds them again, and logs them in with passwords that are then forgotten. */
export async function logInSparringPlayers(operator: Duelog, url: string): Promise<SparringPlayer[]> {
  const players = await Promise.all(
    NICKNAMES.map(async (nickname, index) => {
      try {
        // The fixed key proves whose account this is. It gives back the player that an earlier run made,
        // and is refused if a person owns the nickname, whose password must not be touched.
        const { id } = await operator.register({ nickname }, { idempotencyKey: `demo-player-${index}` });
        const account = await operator.getAccount({ player: id });
        if (account.ban || account.nickname !== nickname) return [];
        const client = createClient({ url });
        await client.logIn({ nickname, password: await setRandomPassword(operator, id) });
        return { id, nickname, skill: index / NICKNAMES.length, client };
      } catch (error) {
        if (isProblem(error, 'nickname_taken', 'not_found')) return [];
        throw error;
      }
    }),
  );
  return players.flat();
}
