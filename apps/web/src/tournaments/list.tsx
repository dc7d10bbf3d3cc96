import type { Tournament } from '@duelog/client';
import { Link } from 'wouter';
import { duelog } from '../api/duelog.js';
import { usePages } from '../api/queries.js';
import { Paged } from '../ui/loaded.js';
import { Age } from '../ui/time.js';
import { useSummary } from './sheets.js';
import { text } from './tournaments.text.js';

interface ListProps {
  status?: Tournament['status'];
  hrefOf: (id: string) => string;
}

export function TournamentList({ status, hrefOf }: ListProps) {
  const query = usePages(['tournaments', status], (cursor) => duelog.listTournaments({ status, cursor }));
  const summaryOf = useSummary();
  return (
    <Paged query={query} empty={text.none}>
      {(tournaments) => (
        <ul className="rows tournaments">
          {tournaments.map((tournament) => (
            <li key={tournament.id}>
              <div className="grow">
                <Link href={hrefOf(tournament.id)}>
                  <bdi>{tournament.name}</bdi>
                </Link>
                <p className="muted small">{summaryOf(tournament)}</p>
              </div>
              <Age time={tournament.endedAt ?? tournament.createdAt} />
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
