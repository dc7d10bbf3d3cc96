import { createRandom } from '@duelog/game-kit';
import { loadGames } from '@duelog/games';
import { BUILT_IN_CATALOGUE } from '@duelog/games/stefamon/built-in-catalogue';
import { createStefamon } from '@duelog/games/stefamon/stefamon';
import { settingsSchema } from '@duelog/service-kit';
import pLimit from 'p-limit';
import type { Api } from './api.js';

const TEAM_SIZE = 6;
const STARTING_COINS = 350;
const CONCURRENT_REGISTRATIONS = 4;

export const PASSWORD = 'benchmark';
export const games = await loadGames(settingsSchema.parse({}));
/** The game itself, for the baselines that call its functions. */
export const stefamon = createStefamon(BUILT_IN_CATALOGUE);

/** The same six for the same number, whichever system they are bought from. */
function affordableTeam(number: number) {
  const random = createRandom(number.toString(16));
  for (;;) {
    const team = random.sample(stefamon.catalogue as { id: string; price: string }[], TEAM_SIZE);
    if (team.reduce((sum, { price }) => sum + Number(price), 0) < STARTING_COINS) return team;
  }
}

export function logIn(api: Api, nickname: string) {
  return api.postPatiently<{ accessToken: string }>('/sessions', { nickname, password: PASSWORD });
}

export type Player = Awaited<ReturnType<typeof enrol>>[number];

/** Registers players with a full team each, and logs them in. */
export function enrol(api: Api, count: number, prefix = 'player') {
  const numbers = Array.from({ length: count }, (_, number) => number);
  return pLimit(CONCURRENT_REGISTRATIONS).map(numbers, async (number) => {
    const nickname = `${prefix} ${number}`;
    const stefamonIds = affordableTeam(number).map(({ id }) => id);
    const { id } = await api.postPatiently<{ id: string }>('/players', {
      nickname,
      password: PASSWORD,
      stefamonIds,
    });
    return { id, nickname, token: (await logIn(api, nickname)).accessToken };
  });
}
