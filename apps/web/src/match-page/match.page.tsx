import type { Match } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { useQuery } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import { Link } from 'wouter';
import { duelog, POLL_MS } from '../api/duelog.js';
import { SETTLED_POLL_MS, useTermsName } from '../api/queries.js';
import { formatMoment } from '../language/formats.js';
import { nameOf } from '../language/words.text.js';
import { Faceoff } from '../matches/faceoff.js';
import { text } from '../matches/matches.text.js';
import { Reporting } from '../matches/reporting.js';
import { seatAt } from '../matches/sides.js';
import { Replay } from '../replay/replay.js';
import { NotFoundPage } from '../shell/not-found.page.js';
import { Button } from '../ui/button.js';
import { copyText } from '../ui/copy.js';
import { Loaded } from '../ui/loaded.js';
import { PageHeading } from '../ui/page.js';

import { BattleRecord } from './battle-record.js';
import { HostedMatch } from './hosted-match.js';
import { Outcome } from './outcome.js';

function PlainMatch({ match }: { match: Match }) {
  const { status, result } = match;
  return (
    <div className="card theatre">
      <Faceoff match={match} crowned={status === 'ended' ? result : null} />
      <div aria-live="polite">
        {status === 'playing' ? <Reporting match={match} /> : <Outcome match={match} />}
      </div>
    </div>
  );
}

function Theatre({ match }: { match: Match }) {
  const { log = [] } = match;
  if (kindOf(match).hasTable) return <HostedMatch match={match} missing={<PlainMatch match={match} />} />;
  if (log.length === 0) return <PlainMatch match={match} />;
  return (
    <>
      <Replay match={match} log={log} ending={<Outcome match={match} />} />
      <BattleRecord match={match} log={log} />
    </>
  );
}

function MatchView({ match }: { match: Match }) {
  const { sides, startedAt, corrections, tournament } = match;
  const title = sides.map(({ player }) => nameOf(player)).join(' vs ');
  return (
    <div className="match">
      <PageHeading title={title} lead={`${useTermsName()(match)} · ${formatMoment(startedAt)}`}>
        {tournament && (
          <Link className="button small" href={`/tournaments/${tournament.id}?view=pairings`}>
            {text.inTournament(tournament.round)}
          </Link>
        )}
        <Button
          look="small"
          aria-label={text.share}
          onClick={() => void copyText(location.href, text.copied)}
        >
          <Link2 /> <span className="wide-only">{text.share}</span>
        </Button>
      </PageHeading>
      {corrections.map(({ type, reason, at, concededBy }) => (
        <p key={at} className="notice">
          {concededBy ? text.settledBy(nameOf(seatAt(match, concededBy).player)) : text.corrections[type]} (
          {formatMoment(at)})
          {!concededBy && (
            <>
              : <bdi>{reason}</bdi>
            </>
          )}
        </p>
      ))}
      <Theatre match={match} />
    </div>
  );
}

export function MatchPage({ id }: { id: string }) {
  const match = useQuery({
    queryKey: ['match', id],
    queryFn: () => duelog.getMatch({ id }),
    // Pushes reach only the two players.
    refetchInterval: ({ state }) => (state.data?.endedAt ? SETTLED_POLL_MS : POLL_MS),
  });
  return (
    <Loaded query={match} missing={<NotFoundPage />}>
      {(loaded) => <MatchView match={loaded} />}
    </Loaded>
  );
}
