import type { Ref } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { duelog } from '../api/duelog.js';
import { SETTLED_POLL_MS } from '../api/queries.js';
import { words } from '../language/words.text.js';
import { Facts } from '../ui/figures.js';
import { Loaded } from '../ui/loaded.js';
import { text } from './players.text.js';

const MAX_COUNTED_MATCHES = 2_000;

interface Rivalry {
  player: string;
  opponent: Ref;
  game?: string;
}

async function recordOf({ player, opponent, game }: Rivalry) {
  const record = { win: 0, loss: 0, draw: 0, aborted: 0, voided: 0, isCutShort: false };
  let count = 0;
  for await (const { outcome } of duelog.each('getHistory', { player, opponent: opponent.id, game })) {
    if (++count > MAX_COUNTED_MATCHES) return { ...record, isCutShort: true };
    record[outcome]++;
  }
  return record;
}

/** A player's record against one opponent. */
export function HeadToHead(rivalry: Rivalry) {
  const record = useQuery({
    queryKey: ['head-to-head', rivalry],
    queryFn: () => recordOf(rivalry),
    refetchInterval: SETTLED_POLL_MS,
  });
  const title = text.against(rivalry.opponent.nickname ?? words.deletedPlayer);
  return (
    <section className="notice stack" aria-label={title}>
      <h3>{title}</h3>
      <Loaded query={record}>
        {({ win, loss, draw, isCutShort }) => (
          <>
            <Facts
              facts={[
                [words.wins, win],
                [words.losses, loss],
                [words.draws, draw],
              ]}
            />
            {isCutShort && <p className="small">{text.latestOnly(MAX_COUNTED_MATCHES)}</p>}
          </>
        )}
      </Loaded>
    </section>
  );
}
