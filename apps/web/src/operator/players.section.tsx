import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'wouter';
import { usePages } from '../api/queries.js';
import { words } from '../language/words.text.js';
import { Field, Form, Submit } from '../ui/form.js';
import { Loaded, Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { PlayerName } from '../ui/player-link.js';
import { useFilter } from '../ui/use-filter.js';
import { useSettled } from '../ui/use-settled.js';
import { AccountCard } from './account-card.js';
import type { Desk } from './desk.js';
import { text } from './operator.text.js';
import { VoidForm } from './void-form.js';

function Chosen({ player, ...desk }: Desk & { player: string }) {
  const query = useQuery({
    queryKey: ['admin', 'account', player],
    queryFn: () => desk.admin.getAccount({ player }),
  });
  return (
    <Loaded query={query} missing={<p className="empty">{text.noPlayers}</p>}>
      {(account) => (
        <div className="stack">
          <AccountCard admin={desk.admin} account={account} />
          <VoidForm {...desk} target={{ player: account.id }} />
        </div>
      )}
    </Loaded>
  );
}

export function PlayersSection(desk: Desk) {
  const [player, choose] = useFilter('player');
  const [typed, setTyped] = useState('');
  const search = useSettled(typed) || undefined;
  const found = usePages(['admin', 'players', search], (cursor) =>
    desk.admin.listPlayers({ search, cursor, limit: 10 }),
  );
  return (
    <div className={`columns ${player ? 'aside-first' : ''}`}>
      <Card title={text.sections.players}>
        <Form send={async () => choose((await desk.admin.getAccount({ player: typed.trim() })).id)}>
          <div className="row bottom">
            <Field
              label={text.findPlayer}
              type="search"
              placeholder={words.nickname}
              maxLength={128}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Submit>{text.open}</Submit>
          </div>
        </Form>
        <Paged query={found} empty={text.noPlayers}>
          {(players) => (
            <ul className="rows">
              {players.map((row) => (
                <li key={row.id}>
                  <Link className="match-row grow" href={`/operator/players?player=${row.id}`}>
                    <PlayerName player={row} />
                  </Link>
                  {row.online && <span className="badge good">{words.online}</span>}
                  <span className="figure">{row.score}</span>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Card>
      {player ? (
        <Chosen key={player} player={player} {...desk} />
      ) : (
        <p className="empty">{text.pickPlayer}</p>
      )}
    </div>
  );
}
