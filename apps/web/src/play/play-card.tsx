import type { Game } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { useQuery } from '@tanstack/react-query';
import { Bot, Link2, Radar, Shuffle } from 'lucide-react';
import { useId, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { duelog, useViewer } from '../api/duelog.js';
import type { Commands } from '../api/intents.js';
import { words } from '../language/words.text.js';
import { GuestButton } from '../sign-in/guest.js';
import { CommandButton } from '../ui/button.js';
import { EntryLink } from '../ui/entry-link.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { useFilter } from '../ui/use-filter.js';
import { useSettled } from '../ui/use-settled.js';
import { Borrowers } from './borrowed-profile.js';
import { PoolChoice, useTerms } from './pool-choice.js';
import { text } from './play.text.js';
import { startMatch } from './start-match.js';

const MAX_SUGGESTIONS = 8;
const BLAME = Object.fromEntries(
  ['not_found', 'player_offline', 'player_busy', 'self_match', 'no_loadout', 'recently_declined'].map(
    (code) => [code, 'opponent'],
  ),
);

function NamedOpponent({ game, disabled }: { game: Game; disabled: boolean }) {
  const [typed, setTyped] = useState(useFilter('opponent')[0] ?? '');
  const search = useSettled(typed);
  const terms = useTerms(game);
  const listId = useId();
  const suggestions = useQuery({
    queryKey: ['suggestions', search],
    queryFn: () => duelog.listPlayers({ search, limit: MAX_SUGGESTIONS }),
    enabled: search !== '',
    refetchInterval: false,
  });

  function send(api: Commands, value: Values) {
    const request = { ...terms, opponent: value('opponent').trim() };
    return value('way') === 'start' ? startMatch(api, request) : api.sendChallenge(request);
  }

  return (
    <Form command="playNamed" wording={{ not_found: words.noSuchPlayer }} send={send} blame={BLAME}>
      <Field
        label={text.opponent}
        name="opponent"
        placeholder={words.nickname}
        autoComplete="off"
        maxLength={128}
        list={listId}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <datalist id={listId}>
        {suggestions.data?.items.map(({ id, nickname }) => (
          <option key={id} value={nickname} />
        ))}
      </datalist>
      <div className="row">
        {/* Enter presses the first, and a challenge can be withdrawn. */}
        <Submit look="grow" disabled={disabled}>
          {text.challenge}
        </Submit>
        {game.directMatches && (
          <Submit look="grow" name="way" value="start" disabled={disabled}>
            {kindOf(game).holdsSeat ? text.startNow : text.fight}
          </Submit>
        )}
      </div>
    </Form>
  );
}

/** Every way into a match. `obstacle` says what the player must do first. */
export function PlayCard({ game, obstacle }: { game: Game; obstacle?: string }) {
  const disabled = obstacle !== undefined;
  const terms = useTerms(game);
  if (!useViewer()) {
    return (
      <Card title={text.play}>
        <p className="muted">{text.joinFirst}</p>
        <div className="row">
          <EntryLink className="button primary" to="/register">
            {words.register}
          </EntryLink>
          <GuestButton />
        </div>
      </Card>
    );
  }
  return (
    <Card title={text.play}>
      {obstacle && <p className="muted">{obstacle}</p>}
      <PoolChoice game={game} />
      {game.hasBot && (
        <CommandButton
          command="fightBot"
          look={kindOf(game).needsPresence ? '' : 'primary'}
          disabled={disabled}
          run={(api) => startMatch(api, { ...terms, bot: true })}
        >
          <Bot /> {kindOf(game).hasTable ? text.playBot : text.bot}
        </CommandButton>
      )}
      {game.directMatches && (
        <CommandButton
          command="playRandom"
          look={!kindOf(game).needsPresence && !game.hasBot ? 'primary' : ''}
          disabled={disabled}
          run={(api) => startMatch(api, { ...terms, random: true })}
        >
          <Shuffle /> {text.random}
        </CommandButton>
      )}
      <CommandButton
        command="joinQueue"
        look={kindOf(game).needsPresence ? 'primary' : ''}
        disabled={disabled}
        run={(api) => api.openTicket(terms)}
      >
        <Radar /> {text.queue}
      </CommandButton>
      <CommandButton
        command="invite"
        disabled={disabled}
        run={async (api) => navigate(`/invitations/${(await api.invite(terms)).code}`)}
      >
        <Link2 /> {text.invite}
      </CommandButton>
      <NamedOpponent game={game} disabled={disabled} />
      <Borrowers game={game} />
    </Card>
  );
}
