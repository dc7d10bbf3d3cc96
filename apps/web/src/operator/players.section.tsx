import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'wouter';
import { usePages } from '../api/queries.js';
import { words } from '../language/words.text.js';
import { Field, QueryForm, Submit } from '../ui/form.js';
import { Loaded, Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { PlayerName } from '../ui/player-link.js';
import { REVEALED } from '../ui/reveal.js';
import { useFilter } from '../ui/use-filter.js';
import { useSettled } from '../ui/use-settled.js';
import { AccountCard } from './account-card.js';
import type { Desk } from './desk.js';
import { text as mendingText } from './mending/mending.text.js';
import { VoidForm } from './mending/void-form.js';
import { text } from './operator.text.js';

const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

function Chosen({ player, ...desk }: Desk & { player: string }) {
  const query = useQuery({
    queryKey: ['admin', 'account', player],
    queryFn: () => desk.admin.getAccount({ player }),
  });
  const voiding = (id: string, name: string) => (
    <Card title={mendingText.voidMatches}>
      <VoidForm desk={desk} target={{ player: id }} name={name} />
    </Card>
  );
  const deleted = (
    <div className="stack" {...REVEALED}>
      <p className="empty">{text.noAccount}</p>
      {voiding(player, words.deletedPlayer)}
    </div>
  );
  return (
    <Loaded query={query} missing={ID.test(player) ? deleted : <p className="empty">{text.noPlayers}</p>}>
      {(account) => (
        <div key={account.id} className="stack" {...REVEALED}>
          <AccountCard account={account} isConfirmed={!query.isError} />
          {voiding(account.id, account.nickname)}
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
  // Only its id names a deleted player.
  const open = async (reference: string) =>
    choose(ID.test(reference) ? reference : (await desk.admin.getAccount({ player: reference })).id);
  return (
    <div className={`columns ${player ? 'aside-first' : ''}`}>
      <Card title={text.sections.players}>
        <QueryForm
          wording={{ not_found: words.noSuchPlayer }}
          blame={{ not_found: 'player' }}
          ask={() => open(typed.trim())}
        >
          <div className="row bottom">
            <Field
              label={text.findPlayer}
              name="player"
              type="search"
              placeholder={words.nickname}
              maxLength={128}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Submit>{text.open}</Submit>
          </div>
        </QueryForm>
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
