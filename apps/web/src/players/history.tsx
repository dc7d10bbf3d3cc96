import type { History as Entry } from '@duelog/client';
import { useState } from 'react';
import { Link } from 'wouter';
import { duelog } from '../api/duelog.js';
import { useGameName, useGames, usePages } from '../api/queries.js';
import { Avatar } from '../art/avatar.js';
import { formatChange } from '../language/formats.js';
import { nameOf, words } from '../language/words.text.js';
import { Choice } from '../ui/form.js';
import { Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { Age } from '../ui/time.js';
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
  const history = usePages(['history', player, game, outcome], (cursor) =>
    duelog.getHistory({ player, game, outcome, cursor, limit: 10 }),
  );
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
      </div>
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
