import type { Match } from '@duelog/client';
import { useSearchParams } from 'wouter';
import type { Reader } from '../api/intents.js';
import { useGames, usePages } from '../api/queries.js';
import { words } from '../language/words.text.js';
import { text as matchText } from '../matches/matches.text.js';
import { MatchRow } from '../matches/recent-matches.js';
import { Choice, Field } from '../ui/form.js';
import { Paged } from '../ui/loaded.js';
import { useFilter } from '../ui/use-filter.js';
import { useSettled } from '../ui/use-settled.js';
import { text } from './operator.text.js';

export function MatchList({ admin }: { admin: Reader }) {
  const games = useGames().data ?? [];
  const [params] = useSearchParams();
  const [game, setGame] = useFilter('game');
  const [status, setStatus] = useFilter('status');
  const [typed = '', setTyped] = useFilter('player');
  const filters = {
    game,
    status: status as Match['status'] | undefined,
    player: useSettled(typed) || undefined,
  };
  const matches = usePages(['admin', 'matches', filters], (cursor) =>
    admin.listMatches({ ...filters, cursor, limit: 10 }),
  );
  const addressOf = (match: string) =>
    `/operator/matches?${new URLSearchParams({ ...Object.fromEntries(params), match })}`;
  return (
    <>
      <div className="row" role="search">
        <Choice
          label={words.game}
          options={[['', text.any], ...games.map(({ id, name }) => [id, name] as const)]}
          value={game ?? ''}
          onChange={({ target }) => setGame(target.value)}
        />
        <Choice
          label={text.status}
          options={[['', text.any], ...Object.entries(matchText.statuses)]}
          value={status ?? ''}
          onChange={({ target }) => setStatus(target.value)}
        />
        <Field
          label={words.player}
          type="search"
          required={false}
          placeholder={words.nickname}
          maxLength={128}
          defaultValue={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <Paged query={matches} empty={text.noMatches} missing={<p className="empty">{words.noSuchPlayer}</p>}>
        {(rows) => (
          <ul className="rows">
            {rows.map((match) => (
              <MatchRow key={match.id} match={match} href={addressOf(match.id)} />
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}
