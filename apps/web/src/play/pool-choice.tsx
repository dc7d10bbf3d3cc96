import type { Game, Pool } from '@duelog/client';
import { formatClock, formatNumber } from '../language/formats.js';
import { poolName, words } from '../language/words.text.js';
import { Toggles } from '../ui/toggles.js';
import { useFilter } from '../ui/use-filter.js';
import { text } from './play.text.js';

function usePool({ pools }: Game): [pool: Pool | undefined, choose: (id: string) => void] {
  const [chosen, choose] = useFilter('pool');
  return [pools.find(({ id }) => id === chosen) ?? pools[0], choose];
}

/** What every way into a match of this game sends. */
export const useTerms = (game: Game) => ({ game: game.id, pool: usePool(game)[0]?.id });

function describeClock({ seconds, increment, perMoveSeconds }: NonNullable<Pool['clock']>): string {
  if (seconds === undefined) return text.perMove(formatNumber(perMoveSeconds ?? 0));
  const each = text.eachSide(formatClock(seconds * 1_000));
  return increment ? `${each}, ${text.increment(formatNumber(increment))}` : each;
}

export function PoolChoice({ game }: { game: Game }) {
  const [pool, choose] = usePool(game);
  if (!pool) return null;
  const { id, ranked, clock, botAfterSeconds } = pool;
  const hasClocks = game.pools.some((each) => each.clock);
  return (
    <>
      {game.pools.length > 1 && (
        <Toggles
          label={text.pool}
          options={game.pools.map((each) => [each.id, poolName(each.id)])}
          value={id}
          choose={choose}
        />
      )}
      <div className="muted small" aria-live="polite">
        <p>
          <span className="badge">{ranked ? words.ranked : words.unranked}</span>{' '}
          {clock ? describeClock(clock) : hasClocks && text.noClock}
        </p>
        {botAfterSeconds !== null && <p>{text.botAfter(formatNumber(botAfterSeconds))}</p>}
      </div>
    </>
  );
}
