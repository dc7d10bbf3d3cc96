import type { Match } from '@duelog/client';
import { useState } from 'react';
import type { Commands } from '../../api/intents.js';
import { useGames } from '../../api/queries.js';
import { formatMoment } from '../../language/formats.js';
import { nameOf, words } from '../../language/words.text.js';
import { describeResult } from '../../matches/reporting.js';
import { CommandButton } from '../../ui/button.js';
import { Choice, Field, Form, Submit, type Values } from '../../ui/form.js';
import { showToast } from '../../ui/toasts.js';
import { Toggles } from '../../ui/toggles.js';
import { instantOf, localTimeOf } from '../desk.js';
import { text as operatorText } from '../operator.text.js';
import { text } from './mending.text.js';
import { type Mending, type Rehearsal, Rehearsed } from './rehearsed.js';
import { VoidForm } from './void-form.js';

type Props = Mending & { match: Match };

function ResultForm({ match, ...mending }: Props) {
  const draws = useGames().data?.find(({ id }) => id === match.game)?.draws;
  const results = draws ? ([1, 2, 0] as const) : ([1, 2] as const);
  async function rehearse(api: Commands, value: Values): Promise<Rehearsal> {
    const result = Number(value('result')) as (typeof results)[number];
    const request = { id: match.id, result, reason: value('reason') };
    const { preview } = await api.correctResult({ ...request, dryRun: true });
    return { summary: describeResult(match, result), preview, perform: (api) => api.correctResult(request) };
  }
  return (
    <Rehearsed
      {...mending}
      rehearse={rehearse}
      confirm={(run) => (
        <CommandButton command="correct" look="primary" run={run}>
          {text.correct}
        </CommandButton>
      )}
    >
      <Choice
        label={text.result}
        name="result"
        required
        defaultValue=""
        // Nothing is chosen in advance: a slip here rewrites every later rating.
        options={[
          ['', '…'],
          ...results.map((result) => [String(result), describeResult(match, result)] as const),
        ]}
      />
      <Field label={operatorText.reason} name="reason" hint={text.correctHint} />
    </Rehearsed>
  );
}

function EditForm({ match, ...mending }: Props) {
  const names = match.sides.map(({ player }) => player.nickname ?? player.id);
  const time = localTimeOf(match.startedAt);
  async function rehearse(api: Commands, value: Values): Promise<Rehearsal> {
    const players: [string, string] = [value('players.0').trim(), value('players.1').trim()];
    const isMoved = players.some((name, side) => name !== names[side]);
    // The field holds no seconds, so a time that was left alone must not be read back from it.
    const playedAt = value('playedAt') === time ? match.startedAt : instantOf(value('playedAt'));
    const request = { id: match.id, playedAt, reason: value('reason'), ...(isMoved && { players }) };
    const { preview } = await api.editMatch({ ...request, dryRun: true });
    const summary = `${players.join(' vs ')}, ${formatMoment(playedAt)}. ${text.wouldEdit}`;
    return { summary, preview, perform: (api) => api.editMatch(request) };
  }
  return (
    <Rehearsed
      {...mending}
      rehearse={rehearse}
      wording={{ not_found: words.noSuchPlayer }}
      confirm={(run) => (
        <CommandButton command="editMatch" look="primary" run={run}>
          {text.edit}
        </CommandButton>
      )}
    >
      {names.map((name, side) => (
        <Field key={side} label={text.side(side + 1)} name={`players.${side}`} defaultValue={name} />
      ))}
      <Field label={text.playedAt} name="playedAt" type="datetime-local" defaultValue={time} />
      <Field label={operatorText.reason} name="reason" hint={text.publicReason} />
    </Rehearsed>
  );
}

function ReasonForm({ match }: Props) {
  const options = match.corrections.flatMap(({ at, reason, concededBy }, index) =>
    concededBy ? [] : [[String(index), `${formatMoment(at)}: ${reason}`] as const],
  );
  async function reword(api: Commands, value: Values) {
    await api.correctReason({ id: match.id, index: value('index'), reason: value('reason') });
    showToast({ text: operatorText.done });
  }
  return (
    <Form command="correctReason" send={reword} resets>
      <Choice label={text.whichCorrection} name="index" options={options.toReversed()} />
      <Field label={text.rightReason} name="reason" />
      <Submit>{text.reword}</Submit>
    </Form>
  );
}

function MatchVoidForm({ match, ...mending }: Props) {
  const name = match.sides.map(({ player }) => nameOf(player)).join(' vs ');
  return <VoidForm {...mending} target={{ matchId: match.id }} name={name} />;
}

const FORMS = { correct: ResultForm, edit: EditForm, void: MatchVoidForm, reason: ReasonForm };
type Way = keyof typeof FORMS;

/** Every way to mend one match that the desk's key allows. */
export function MendMatch(props: Props) {
  const { match, desk } = props;
  const [way, choose] = useState<Way>('correct');
  const isOffered: Record<Way, boolean> = {
    correct: true,
    edit: match.recorded,
    void: true,
    reason: desk.role === 'admin' && match.corrections.some(({ concededBy }) => !concededBy),
  };
  const ways = (Object.keys(FORMS) as Way[]).filter((each) => isOffered[each]);
  const Chosen = FORMS[way];
  return (
    <>
      <Toggles
        label={text.mend}
        options={ways.map((each) => [each, text.ways[each]])}
        value={way}
        choose={choose}
      />
      <Chosen {...props} />
    </>
  );
}
