import type { Match } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { useGames, usePages } from '../api/queries.js';
import { text as matchText } from '../matches/matches.text.js';
import { MatchRow } from '../matches/recent-matches.js';
import { describeResult } from '../matches/reporting.js';
import { Choice, Field, Form, Submit, type Values } from '../ui/form.js';
import { Loaded, Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { useFilter } from '../ui/use-filter.js';
import type { Desk } from './desk.js';
import { text } from './operator.text.js';
import { VoidForm } from './void-form.js';

function CorrectionForm({ admin, follow, match }: Desk & { match: Match }) {
  const draws = useGames().data?.find(({ id }) => id === match.game)?.draws;
  const results = draws ? ([1, 2, 0] as const) : ([1, 2] as const);
  async function correct(value: Values) {
    const result = Number(value('result')) as (typeof results)[number];
    follow((await admin.correctResult({ id: match.id, result, reason: value('reason') })).rebuildId);
  }
  return (
    <Card title={text.correct}>
      <Form send={correct} resets>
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
    <Loaded query={query}>
      {(match) => (
        <div className="stack">
          <ul className="card rows">
            <MatchRow match={match} href={`/matches/${match.id}`} />
          </ul>
          <VoidForm {...desk} target={{ matchId: match.id }} />
          <CorrectionForm {...desk} match={match} />
        </div>
      )}
    </Loaded>
  );
}

export function MatchesSection(desk: Desk) {
  const [id, choose] = useFilter('match');
  const matches = usePages(['admin', 'matches'], (cursor) => desk.admin.listMatches({ cursor, limit: 10 }));
  return (
    <div className={`columns ${id ? 'aside-first' : ''}`}>
      <Card title={text.sections.matches}>
        <Form send={(value) => choose(value('match').trim().replace(/.*\//, ''))}>
          <div className="row bottom">
            <Field label={text.findMatch} name="match" />
            <Submit>{text.open}</Submit>
          </div>
        </Form>
        <Paged query={matches} empty={matchText.noMatches}>
          {(rows) => (
            <ul className="rows">
              {rows.map((match) => (
                <MatchRow key={match.id} match={match} href={`/operator/matches?match=${match.id}`} />
              ))}
            </ul>
          )}
        </Paged>
      </Card>
      {id ? <Chosen key={id} id={id} {...desk} /> : <p className="empty">{text.pickMatch}</p>}
    </div>
  );
}
