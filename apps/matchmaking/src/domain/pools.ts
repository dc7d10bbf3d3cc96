import { type Refusal, refuse } from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';

export type Pool = Omit<InstalledGame['pools'][number], 'id'> & { id?: string };

/** How a game with no pools is played. */
const NO_POOL: Pool = { ranked: true, clock: null, botAfterSeconds: null };

export function poolOf(
  { id: gameId, name, pools }: InstalledGame,
  poolId: string | undefined,
): Pool | Refusal {
  if (poolId === undefined) return pools[0] ?? NO_POOL;
  return (
    pools.find(({ id }) => id === poolId) ??
    refuse('not_found', `${name} has no such pool. GET /api/games/${gameId} lists them.`)
  );
}
