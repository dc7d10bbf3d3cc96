import type { Duelog } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { formatNumber } from '../language/formats.js';
import { Meter } from '../ui/figures.js';
import { Loaded } from '../ui/loaded.js';
import { text } from './operator.text.js';

const PROGRESS_POLL_MS = 500;

export function RebuildProgress({ admin, id }: { admin: Duelog; id: string }) {
  const rebuild = useQuery({
    queryKey: ['admin', 'rebuild', id],
    queryFn: () => admin.getRebuild({ id }),
    refetchInterval: ({ state }) => state.data?.status === 'running' && PROGRESS_POLL_MS,
  });
  return (
    <Loaded query={rebuild}>
      {({ service, status, processed, total, error }) => (
        <div className="card stack">
          <div className="row spread">
            <b role="status">
              {text.rebuilds[status]}: {service}
            </b>
            <span className="figure">
              {formatNumber(processed)} / {formatNumber(total)}
            </span>
          </div>
          <Meter share={status === 'done' ? 1 : processed / Math.max(1, total)} />
          {error && <p className="notice bad">{error}</p>}
        </div>
      )}
    </Loaded>
  );
}
