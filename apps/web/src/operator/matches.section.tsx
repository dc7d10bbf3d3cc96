import type { Match } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import type { Commands } from '../api/intents.js';
import { useGames } from '../api/queries.js';
import { nameOf } from '../language/words.text.js';
import { MatchRow } from '../matches/recent-matches.js';
import { describeResult } from '../matches/reporting.js';
import { Choice, Field, Form, QueryForm, Submit, type Values } from '../ui/form.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { PlayerName } from '../ui/player-link.js';
import { REVEALED } from '../ui/reveal.js';
import { useFilter } from '../ui/use-filter.js';
import type { Desk } from './desk.js';
import { MatchList } from './match-list.js';
import { text } from './operator.text.js';
import { VoidForm } from './void-form.js';

function CorrectionForm({ follow, match }: Desk & { match: Match }) {
  const draws = useGames().data?.find(({ id }) => id === match.game)?.draws;
  const results = draws ? ([1, 2, 0] as const) : ([1, 2] as const);
  async function correct(api: Commands, value: Values) {
    const result = Number(value('result')) as (typeof results)[number];
    follow((await api.correctResult({ id: match.id, result, reason: value('reason') })).rebuildId);
  }
  return (
    <Card title={text.correct}>
      <Form command="correct" send={correct} resets>
        <Choice
          label={text.result}
          name="result"
          required
          defaultValue=""
          // Nothing is chosen in advance: a slip here rewrites every later rating.
          options={[
            ['', '…'],
            ...results.map((result): [string, string] => [String(result), describeResult(match, result)]),
          ]}
        />
        <Field label={text.reason} name="reason" hint={text.correctHint} />
        <Submit>{text.correct}</Submit>
      </Form>
    </Card>
  );
}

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
          <VoidForm
            {...desk}
            target={{ matchId: match.id }}
            name={match.sides.map(({ player }) => nameOf(player)).join(' vs ')}
          />
          <CorrectionForm {...desk} match={match} />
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
