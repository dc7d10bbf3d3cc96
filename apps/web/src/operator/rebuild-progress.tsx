import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { cache } from '../api/duelog.js';
import type { Reader } from '../api/intents.js';
import { formatNumber } from '../language/formats.js';
import { words } from '../language/words.text.js';
import { Meter } from '../ui/figures.js';
import { Loaded } from '../ui/loaded.js';
import { REVEALED } from '../ui/reveal.js';
import { text } from './operator.text.js';

const PROGRESS_POLL_MS = 500;

export function RebuildProgress({ admin, id }: { admin: Reader; id: string }) {
  const rebuild = useQuery({
    queryKey: ['admin', 'rebuild', id],
    queryFn: () => admin.getRebuild({ id }),
    refetchInterval: ({ state }) => (state.data?.status ?? 'running') === 'running' && PROGRESS_POLL_MS,
  });
  const isDone = rebuild.data?.status === 'done';
  useEffect(() => void (isDone && cache.invalidateQueries()), [isDone]);
  return (
    <Loaded query={rebuild}>
      {({ service, status, processed, total, error }) => (
        <div className="card stack" {...REVEALED}>
          <div className="row spread">
            <b role="status">
              {rebuild.isError && !isDone ? words.unknown : text.rebuilds[status]}: {service}
            </b>
            {!isDone && (
              <span className="figure">
                {formatNumber(processed)} / {formatNumber(total)}
              </span>
            )}
          </div>
          <Meter share={status === 'done' ? 1 : processed / Math.max(1, total)} />
          {error && <p className="notice bad">{error}</p>}
        </div>
      )}
    </Loaded>
  );
}
