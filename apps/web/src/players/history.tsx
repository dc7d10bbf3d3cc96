import type { History as Entry } from '@duelog/client';
import { foldNickname } from '@duelog/contracts/same-name';
import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { Link } from 'wouter';
import { duelog } from '../api/duelog.js';
import { useGameName, useGames, usePages } from '../api/queries.js';
import { Avatar } from '../art/avatar.js';
import { formatChange } from '../language/formats.js';
import { nameOf, words } from '../language/words.text.js';
import { Choice, Field } from '../ui/form.js';
import { Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { Age } from '../ui/time.js';
import { useFilter } from '../ui/use-filter.js';
import { useSettled } from '../ui/use-settled.js';
import { HeadToHead } from './head-to-head.js';
import { text } from './players.text.js';

const TONES = { win: 'good', loss: 'bad', draw: '', aborted: 'muted', voided: 'muted' };

function HistoryRow({ entry: { matchId, game, opponent, outcome, scoreChange, endedAt } }: { entry: Entry }) {
  return (
    <li>
      <Link className="match-row grow" href={`/matches/${matchId}`}>
        <Avatar player={opponent} />
        <span className="grow">
          <bdi>{nameOf(opponent)}</bdi>
          <small className="muted">
            {useGameName()(game)} · <Age time={endedAt} />
          </small>
        </span>
        <span className={`badge ${TONES[outcome]}`}>
          {text.outcomes[outcome]} {scoreChange !== 0 && formatChange(scoreChange)}
        </span>
      </Link>
    </li>
  );
}

export function History({ player }: { player: string }) {
  const games = useGames().data ?? [];
  const [game, setGame] = useState<string>();
  const [outcome, setOutcome] = useState<Entry['outcome']>();
  const [typed = '', setTyped] = useFilter('opponent');
  const name = useSettled(typed);
  const found = useQuery({
    queryKey: ['opponents', name],
    queryFn: () => duelog.listPlayers({ search: name }),
    enabled: name !== '',
  });
  const candidates = found.data?.items.filter(({ id }) => id !== player) ?? [];
  const opponent =
    candidates.length === 1
      ? candidates[0]
      : candidates.find(({ nickname }) => foldNickname(nickname) === foldNickname(name));
  const history = usePages(['history', player, game, outcome, opponent?.id], (cursor) =>
    duelog.getHistory({ player, game, outcome, opponent: opponent?.id, cursor, limit: 10 }),
  );
  const suggestions = name ? candidates : (history.data ?? []).map((entry) => entry.opponent);
  const listId = useId();
  return (
    <Card title={text.history}>
      <div className="row">
        <Choice
          label={words.game}
          options={[['', text.all], ...games.map(({ id, name }) => [id, name] as const)]}
          onChange={({ target }) => setGame(target.value || undefined)}
        />
        <Choice
          label={text.outcome}
          options={[['', text.all], ...Object.entries(text.outcomes)]}
          onChange={({ target }) => setOutcome((target.value || undefined) as typeof outcome)}
        />
        <Field
          label={text.opponent}
          type="search"
          list={listId}
          required={false}
          maxLength={128}
          defaultValue={typed}
          hint={found.data && candidates.length === 0 ? words.noSuchPlayer : undefined}
          onChange={({ target }) => setTyped(target.value)}
        />
        <datalist id={listId}>
          {[...new Set(suggestions.flatMap(({ id, nickname }) => (id !== 'bot' && nickname) || []))].map(
            (nickname) => (
              <option key={nickname} value={nickname} />
            ),
          )}
        </datalist>
      </div>
      {opponent && <HeadToHead player={player} opponent={opponent} game={game} />}
      <Paged query={history} empty={text.noHistory}>
        {(entries) => (
          <ul className="rows">
            {entries.map((entry) => (
              <HistoryRow key={entry.matchId} entry={entry} />
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
