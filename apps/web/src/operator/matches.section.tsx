import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { MatchRow } from '../matches/recent-matches.js';
import { Field, QueryForm, Submit } from '../ui/form.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { PlayerName } from '../ui/player-link.js';
import { REVEALED } from '../ui/reveal.js';
import { useFilter } from '../ui/use-filter.js';
import type { Desk } from './desk.js';
import { MatchList } from './match-list.js';
import { MendMatch } from './mending/mend-match.js';
import { text as mendingText } from './mending/mending.text.js';
import { text } from './operator.text.js';

function Chosen({ id, ...desk }: Desk & { id: string }) {
  const query = useQuery({ queryKey: ['admin', 'match', id], queryFn: () => desk.admin.getMatch({ id }) });
  return (
    <Loaded
      query={query}
      missing={
        <p className="empty" {...REVEALED}>
          {text.noSuchMatch}
        </p>
      }
    >
      {(match) => (
        <div className="stack" {...REVEALED}>
          <ul className="card rows">
            <MatchRow match={match} href={`/matches/${match.id}`} />
            {match.sides
              .filter(({ bot }) => !bot)
              .map(({ player }) => (
                <li key={player.id}>
                  <Link className="match-row grow" href={`/operator/players?player=${player.id}`}>
                    <PlayerName player={player} />
                  </Link>
                </li>
              ))}
          </ul>
          <Card title={mendingText.mend}>
            <MendMatch desk={desk} match={match} />
          </Card>
        </div>
      )}
    </Loaded>
  );
}

export function MatchesSection(desk: Desk) {
  const [id, choose] = useFilter('match');
  return (
    <div className={`columns ${id ? 'aside-first' : ''}`}>
      <Card title={text.sections.matches}>
        <QueryForm ask={(value) => choose(value('match').trim().replace(/.*\//, ''))}>
          <div className="row bottom">
            <Field label={text.findMatch} name="match" />
            <Submit>{text.open}</Submit>
          </div>
        </QueryForm>
        <MatchList admin={desk.admin} />
      </Card>
      {id ? <Chosen key={id} id={id} {...desk} /> : <p className="empty">{text.pickMatch}</p>}
    </div>
  );
}
