import { type Game, type Input, isProblem } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { useQuery } from '@tanstack/react-query';
import { Bot, Radar, Shuffle } from 'lucide-react';
import { useId, useState } from 'react';
import { Link } from 'wouter';
import { duelog, useViewer } from '../api/duelog.js';
import { words } from '../language/words.text.js';
import { openMatch } from '../matches/open-match.js';
import { CommandButton } from '../ui/button.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { useFilter } from '../ui/use-filter.js';
import { useSettled } from '../ui/use-settled.js';
import { text } from './play.text.js';

const MAX_SUGGESTIONS = 8;
const BLAME = Object.fromEntries(
  ['not_found', 'player_offline', 'player_busy', 'self_match', 'no_loadout'].map((code) => [
    code,
    'opponent',
  ]),
);

export async function startMatch(request: Input<'startMatch'>): Promise<void> {
  openMatch((await duelog.startMatch(request)).id);
}

function NamedOpponent({ game, disabled }: { game: Game; disabled: boolean }) {
  const [typed, setTyped] = useState(useFilter('opponent')[0] ?? '');
  const search = useSettled(typed);
  const listId = useId();
  const suggestions = useQuery({
    queryKey: ['suggestions', search],
    queryFn: () => duelog.listPlayers({ search, limit: MAX_SUGGESTIONS }),
    enabled: search !== '',
  });

  async function send(value: Values) {
    const request = { game: game.id, opponent: value('opponent').trim() };
    if (value('way') === 'challenge') return duelog.sendChallenge(request);
    return startMatch(request).catch((error: unknown) => {
      if (isProblem(error, 'challenge_required')) return duelog.sendChallenge(request);
      throw error;
    });
  }

  return (
    <Form send={send} blame={BLAME}>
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
        <Submit look="grow" disabled={disabled}>
          {kindOf(game).holdsSeat ? text.startNow : text.fight}
        </Submit>
        <Submit look="grow" name="way" value="challenge" disabled={disabled}>
          {text.challenge}
        </Submit>
      </div>
    </Form>
  );
}

/** Every way into a match. `obstacle` says what the player must do first. */
export function PlayCard({ game, obstacle }: { game: Game; obstacle?: string }) {
  const disabled = obstacle !== undefined;
  if (!useViewer()) {
    return (
      <Card title={text.play}>
        <p className="muted">{text.joinFirst}</p>
        <div className="row">
          <Link className="button primary" href={`/register?next=/games/${game.id}`}>
            {words.register}
          </Link>
        </div>
      </Card>
    );
  }
  return (
    <Card title={text.play}>
      {obstacle && <p className="muted">{obstacle}</p>}
      {game.hasBot && (
        <CommandButton
          look="primary"
          disabled={disabled}
          run={() => startMatch({ game: game.id, bot: true })}
        >
          <Bot /> {text.bot}
        </CommandButton>
      )}
      <CommandButton
        look={!kindOf(game).needsPresence && !game.hasBot ? 'primary' : ''}
        disabled={disabled}
        run={() => startMatch({ game: game.id, random: true })}
      >
        <Shuffle /> {text.random}
      </CommandButton>
      <CommandButton
        look={kindOf(game).needsPresence ? 'primary' : ''}
        disabled={disabled}
        run={() => duelog.openTicket({ game: game.id })}
      >
        <Radar /> {text.queue}
      </CommandButton>
      <NamedOpponent game={game} disabled={disabled} />
    </Card>
  );
}
