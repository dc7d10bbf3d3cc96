import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { duelog } from '../api/duelog.js';
import { OVERALL, useGames } from '../api/queries.js';
import { words } from '../language/words.text.js';
import { Rank } from '../rankings/standings-table.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { text } from './players.text.js';

export function Standings({ player }: { player: string }) {
  const boards = [{ id: OVERALL, name: words.overall }, ...(useGames().data ?? [])];
  const standings = useQuery({
    queryKey: ['standings', player],
    queryFn: () => duelog.getStandings({ player }),
  });
  return (
    <Card title={text.standings}>
      <Loaded query={standings}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="empty">{text.noStandings}</p>
          ) : (
            <ul className="rows">
              {boards.map(({ id, name }) => {
                const standing = items.find(({ board }) => board === id);
                return (
                  standing && (
                    <li key={id}>
                      <Rank rank={standing.rank} />
                      <div className="grow">
                        <Link href={`/leaderboards/${id}`}>{name}</Link>
                        <p className="muted small">{words.record(standing)}</p>
                      </div>
                      <span className="figure">{standing.score}</span>
                    </li>
                  )
                );
              })}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
