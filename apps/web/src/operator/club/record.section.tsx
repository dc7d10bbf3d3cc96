import type { Game, Match } from '@duelog/client';
import { type ReactNode, useState } from 'react';
import type { Commands } from '../../api/intents.js';
import { usePages } from '../../api/queries.js';
import { nameOf, words } from '../../language/words.text.js';
import { text as matchText } from '../../matches/matches.text.js';
import { Button } from '../../ui/button.js';
import { Field, Form, Submit, type Values } from '../../ui/form.js';
import { Paged } from '../../ui/loaded.js';
import { Card } from '../../ui/page.js';
import { REVEALED } from '../../ui/reveal.js';
import { Age } from '../../ui/time.js';
import { type Desk, instantOf } from '../desk.js';
import { MendMatch } from '../mending/mend-match.js';
import { lineOf, text } from './club.text.js';
import { type Member, MemberPicker } from './member-picker.js';
import { WithReportedGame } from './reported-game.js';

const ENTRIES_PER_PAGE = 10;

function ResultForm({ game, likely }: { game: Game; likely: Member[] }) {
  const [[first, second], setPlayers] = useState<Member[]>([]);
  const [playedAt, setPlayedAt] = useState('');
  const [recorded, setRecorded] = useState<string>();
  const startAgain = first && (
    <Button look="quiet" onClick={() => setPlayers([])}>
      {text.startAgain}
    </Button>
  );

  if (!first || !second) {
    const pick = (member: Member) => setPlayers(first ? [first, member] : [member]);
    return (
      <>
        {recorded && !first && (
          <p className="notice good" role="status" {...REVEALED}>
            {text.recorded(recorded)}
          </p>
        )}
        <h3 aria-live="polite">{first ? text.pickSecond(first.nickname) : text.pickFirst}</h3>
        <MemberPicker likely={likely} added={pick}>
          {(member, clear) => (
            <Button
              look={member.id === first?.id ? 'gold' : ''}
              disabled={member.id === first?.id}
              onClick={() => {
                clear();
                pick(member);
              }}
            >
              <bdi>{member.nickname}</bdi>
            </Button>
          )}
        </MemberPicker>
        {startAgain}
      </>
    );
  }

  const record = async (api: Commands, value: Values) => {
    const result = Number(value('result')) as 0 | 1 | 2;
    await api.recordResult({
      game: game.id,
      players: [first.id, second.id],
      result,
      playedAt: playedAt ? instantOf(playedAt) : undefined,
    });
    setRecorded(lineOf([first.nickname, second.nickname], result));
    setPlayers([]);
  };
  const outcomes = [
    [1, text.won(first.nickname)],
    ...(game.draws ? [[0, words.draw]] : []),
    [2, text.won(second.nickname)],
  ];
  return (
    <Form command="recordResult" send={record}>
      <h3 {...REVEALED}>{text.pickWinner(first.nickname, second.nickname)}</h3>
      {/* Enter in the date must not choose a winner. */}
      <button type="submit" disabled hidden />
      <div className="outcomes">
        {outcomes.map(([result, label]) => (
          <Submit key={result} name="result" value={result} look={result === 0 ? 'large' : 'primary large'}>
            {label}
          </Submit>
        ))}
      </div>
      <Field
        label={text.playedAt}
        hint={text.playedAtHint}
        name="playedAt"
        type="datetime-local"
        required={false}
        value={playedAt}
        onChange={({ target }) => setPlayedAt(target.value)}
      />
      {startAgain}
    </Form>
  );
}

function lineFor({ sides, status, result }: Match): string {
  const names = sides.map(({ player }) => nameOf(player)) as [string, string];
  return status === 'ended' ? lineOf(names, result!) : `${names.join(' – ')} (${matchText.statuses[status]})`;
}

function Entry({ match, mend }: { match: Match; mend: () => void }) {
  const line = lineFor(match);
  return (
    <li>
      <div className="grow">
        <p>{line}</p>
        <Age time={match.endedAt ?? match.startedAt} />
      </div>
      {match.startedBy === 'referee' && match.endedAt && (
        <Button look="small" aria-label={`${text.mend}: ${line}`} onClick={mend}>
          {text.mend}
        </Button>
      )}
    </li>
  );
}

function Scoresheet({ desk, game, choice }: { desk: Desk; game: Game; choice: ReactNode }) {
  const [mendedId, setMendedId] = useState<string>();
  const entries = usePages(['admin', 'entries', game.id], (cursor) =>
    desk.admin.listMatches({ game: game.id, cursor, limit: ENTRIES_PER_PAGE }),
  );
  const recent = (entries.data ?? []).flatMap(({ sides }) => sides.map(({ player }) => player));
  const mended = entries.data?.find(({ id }) => id === mendedId);
  return (
    <div className="columns">
      <Card title={text.recordTitle}>
        {choice}
        <ResultForm
          game={game}
          likely={recent.filter((player): player is Member => player.nickname !== null)}
        />
      </Card>
      <div className="stack">
        {mended && (
          <div key={mended.id} {...REVEALED}>
            <Card title={`${text.mend}: ${lineFor(mended)}`}>
              <MendMatch desk={desk} match={mended} onDone={() => setMendedId(undefined)} />
              <Button look="quiet" onClick={() => setMendedId(undefined)}>
                {words.close}
              </Button>
            </Card>
          </div>
        )}
        <Card title={text.lastEntries}>
          <Paged query={entries} empty={text.noEntries}>
            {(matches) => (
              <ul className="rows findings">
                {matches.map((match) => (
                  <Entry key={match.id} match={match} mend={() => setMendedId(match.id)} />
                ))}
              </ul>
            )}
          </Paged>
        </Card>
      </div>
    </div>
  );
}

export function RecordSection(desk: Desk) {
  return (
    <WithReportedGame>
      {(game, choice) => <Scoresheet desk={desk} game={game} choice={choice} />}
    </WithReportedGame>
  );
}
