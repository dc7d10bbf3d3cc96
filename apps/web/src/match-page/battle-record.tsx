import type { LogEntry, Match } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { duelog } from '../api/duelog.js';
import { text } from '../matches/matches.text.js';
import { Button } from '../ui/button.js';
import { Loaded } from '../ui/loaded.js';
import { REVEALED } from '../ui/reveal.js';

/** A hosted match has moves in place of a log. */
export function BattleRecord({ match: { id, seed }, log }: { match: Match; log?: LogEntry[] }) {
  const [same, differs] = log ? [text.verified, text.differs] : [text.movesVerified, text.movesDiffer];
  const check = useQuery({
    queryKey: ['verification', id],
    queryFn: () => duelog.verifyMatch({ id }),
    enabled: false,
  });
  return (
    <div className="card stack">
      <div className="row spread">
        <p className="muted small grow">
          {text.seed} <code>{seed}</code>
        </p>
        <Button look="small" disabled={check.isFetching} onClick={() => void check.refetch()}>
          <ShieldCheck /> {text.verify}
        </Button>
      </div>
      {check.isFetched && (
        <Loaded query={check}>
          {({ verified, differences }) => (
            <p {...REVEALED} role="alert" className={`notice ${verified ? 'good' : 'bad'}`}>
              {verified ? same : [differs, ...differences].join(' ')}
            </p>
          )}
        </Loaded>
      )}
      {log && (
        <details className="log">
          <summary className="figure">{text.log}</summary>
          <ol>
            {log.map((entry, index) => (
              <li key={index} data-side={entry.side}>
                {entry.text}
              </li>
            ))}
          </ol>
        </details>
      )}
    </div>
  );
}
