import type { Match } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { Crown } from 'lucide-react';
import { Link } from 'wouter';
import { duelog } from '../api/duelog.js';
import { useTermsName } from '../api/queries.js';
import { Avatar } from '../art/avatar.js';
import { nameOf, words } from '../language/words.text.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { Age } from '../ui/time.js';
import { text } from './matches.text.js';
import { seatAt, type Side } from './sides.js';
import './matches.css';

const RECENT_MATCHES = 6;

function Contender({ match, side }: { match: Match; side: Side }) {
  return (
    <bdi>
      {match.status === 'ended' && match.result === side && <Crown role="img" aria-label={text.winner} />}
      {nameOf(seatAt(match, side).player)}
    </bdi>
  );
}

export function MatchRow({ match, href }: { match: Match; href: string }) {
  const note = match.status !== 'ended' ? text.statuses[match.status] : match.result === 0 && words.draw;
  return (
    <li>
      <Link className="match-row grow" href={href}>
        <span className="avatars">
          <Avatar player={seatAt(match, 1).player} />
          <Avatar player={seatAt(match, 2).player} />
        </span>
        <span className="grow">
          <Contender match={match} side={1} /> <span className="muted small">vs</span>{' '}
          <Contender match={match} side={2} />
          <small className="muted">
            {useTermsName()(match)} · <Age time={match.endedAt ?? match.startedAt} />
          </small>
          {note && <span className="badge muted narrow-only">{note}</span>}
        </span>
        {note && <span className="badge muted wide-only">{note}</span>}
      </Link>
    </li>
  );
}

export function MatchRows({ matches }: { matches: Match[] }) {
  return (
    <ul className="rows">
      {matches.map((match) => (
        <MatchRow key={match.id} match={match} href={`/matches/${match.id}`} />
      ))}
    </ul>
  );
}

export function RecentMatches({ game }: { game?: string }) {
  const recent = useQuery({
    queryKey: ['recent', game],
    queryFn: () => duelog.listMatches({ game, limit: RECENT_MATCHES }),
  });
  return (
    <Card title={text.recent}>
      <Loaded query={recent}>
        {({ items }) =>
          items.length === 0 ? <p className="empty">{text.noMatches}</p> : <MatchRows matches={items} />
        }
      </Loaded>
    </Card>
  );
}
