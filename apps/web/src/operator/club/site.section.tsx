import { DuelogError, type SiteSettings } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Commands } from '../../api/intents.js';
import { builtInName } from '../../api/queries.js';
import { words } from '../../language/words.text.js';
import { Button } from '../../ui/button.js';
import { Field, Form, Submit, type Values } from '../../ui/form.js';
import { Loaded } from '../../ui/loaded.js';
import { Card } from '../../ui/page.js';
import { REVEALED } from '../../ui/reveal.js';
import { showToast } from '../../ui/toasts.js';
import type { Desk } from '../desk.js';
import { text } from './club.text.js';
import { idFor } from './game-id.js';

const MAX_NAME_LENGTH = 60;

type Games = SiteSettings['games'];

const saved = () => showToast({ text: text.saved });

function GameForm({ games, game, onDone }: { games: Games; game?: Games[number]; onDone: () => void }) {
  async function define(api: Commands, value: Values) {
    const name = value('name').trim();
    await api.defineGame({
      id: game?.id ?? idFor(name, games),
      name,
      draws: value('draws') !== '',
      results: value('selfReports') ? 'players' : 'referee',
    });
    saved();
    onDone();
  }
  return (
    <Card title={game ? text.changeGame(game.name) : text.define}>
      <Form
        command="defineGame"
        send={define}
        resets
        blame={{ game_installed: 'name' }}
        wording={{ game_installed: text.installed, too_many_games: text.tooMany }}
      >
        <Field
          label={text.gameName}
          name="name"
          hint={text.gameHint}
          maxLength={MAX_NAME_LENGTH}
          defaultValue={game?.name}
        />
        <label className="check">
          <input type="checkbox" name="draws" defaultChecked={game?.draws ?? true} /> {text.draws}
        </label>
        <label className="check">
          <input type="checkbox" name="selfReports" defaultChecked={game?.results === 'players'} />{' '}
          {text.selfReports}
        </label>
        <div className="row">
          {game && <Button onClick={onDone}>{words.cancel}</Button>}
          <Submit look="primary">{text.saveGame}</Submit>
        </div>
      </Form>
    </Card>
  );
}

function OfferForm({ games, change }: { games: Games; change: (id: string) => void }) {
  async function offer(api: Commands, value: Values) {
    const offered = games.filter(({ id }) => value(`game ${id}`));
    const stranded = offered.find(
      ({ profileGame }) => profileGame && !offered.some(({ id }) => id === profileGame),
    );
    const needed = games.find(({ id }) => id === stranded?.profileGame);
    const detail =
      stranded && needed
        ? text.needsProfile(builtInName(stranded.name), needed.name)
        : offered.length === 0 && text.offerOne;
    if (detail) throw new DuelogError({ status: 400, code: 'cannot_offer', detail });
    await api.changeSite({ offeredGames: offered.map(({ id }) => id) });
    saved();
  }
  return (
    <Form command="offerGames" send={offer}>
      <p className="muted small">{text.offeredHint}</p>
      <ul className="rows">
        {games.map(({ id, name, offered, enabled, defined }) => (
          <li key={`${id} ${offered}`}>
            <label className="check grow">
              <input type="checkbox" name={`game ${id}`} defaultChecked={offered} disabled={!enabled} />
              <span>
                {builtInName(name)} {!enabled && <small className="muted">{text.hiddenBySettings}</small>}
              </span>
            </label>
            {defined && (
              <Button look="small" aria-label={text.changeGame(name)} onClick={() => change(id)}>
                {text.change}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Submit>{text.saveGames}</Submit>
    </Form>
  );
}

export function SiteSection({ admin }: Desk) {
  const site = useQuery({ queryKey: ['admin', 'site'], queryFn: () => admin.getSiteSettings() });
  const [changedId, setChangedId] = useState<string>();
  return (
    <Loaded query={site}>
      {({ name, games }) => (
        <div className="columns">
          <div className="stack">
            <div key={changedId} {...(changedId && REVEALED)}>
              <GameForm
                games={games}
                game={games.find(({ id }) => id === changedId)}
                onDone={() => setChangedId(undefined)}
              />
            </div>
            <Card title={text.site}>
              <Form
                command="nameSite"
                send={(api, value) => api.changeSite({ name: value('name') }).then(saved)}
              >
                <Field
                  key={name}
                  label={text.siteName}
                  name="name"
                  maxLength={MAX_NAME_LENGTH}
                  defaultValue={name}
                />
                <Submit>{text.save}</Submit>
              </Form>
            </Card>
          </div>
          <Card title={text.offered}>
            <OfferForm games={games} change={setChangedId} />
          </Card>
        </div>
      )}
    </Loaded>
  );
}
