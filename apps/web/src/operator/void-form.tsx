import type { Input } from '@duelog/client';
import { useState } from 'react';
import type { Commands } from '../api/intents.js';
import { CommandButton } from '../ui/button.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { REVEALED } from '../ui/reveal.js';
import { showToast } from '../ui/toasts.js';
import { type Desk, instantOf } from './desk.js';
import { text } from './operator.text.js';

type Target = { matchId: string } | { player: string };

interface Rehearsal {
  request: Input<'voidMatches'>;
  /** A dry run lists only so many of the matches that it counts. */
  listed: string[];
  total: number;
}

/** Nothing is voided but what a dry run has listed. `name` says whose matches they are. */
export function VoidForm({ follow, target, name }: Desk & { target: Target; name: string }) {
  const [rehearsal, setRehearsal] = useState<Rehearsal>();
  const isPlayer = 'player' in target;
  const forget = () => setRehearsal(undefined);

  async function rehearse(api: Commands, value: Values) {
    forget();
    const since = value('since') ? instantOf(value('since')) : undefined;
    const request = { ...target, reason: value('reason'), since };
    const { voided, matchIds = [] } = await api.voidMatches({ ...request, dryRun: true, list: true });
    setRehearsal({ request, listed: matchIds, total: voided });
  }

  async function perform(api: Commands, { request, listed }: Rehearsal) {
    const { voided, rebuildId } = await api.voidMatches({ ...request, only: listed });
    showToast({ text: text.voided(voided) });
    follow(rebuildId);
    forget();
  }

  return (
    <Card title={isPlayer ? text.voidMatches : text.voidMatch}>
      <Form command="dryRun" send={rehearse} wording={{ not_found: text.nothingToVoid }}>
        <Field label={text.reason} name="reason" onChange={forget} />
        {isPlayer && (
          <Field label={text.since} name="since" type="datetime-local" required={false} onChange={forget} />
        )}
        <Submit>{text.dryRun}</Submit>
      </Form>
      {rehearsal && (
        <div className="notice stack" {...REVEALED}>
          <p role="alert">
            <bdi>{name}</bdi>: {text.wouldVoid(rehearsal.listed.length)}{' '}
            {rehearsal.total > rehearsal.listed.length &&
              text.moreToVoid(rehearsal.total - rehearsal.listed.length)}
          </p>
          {rehearsal.listed.length > 0 && (
            <>
              <details>
                <summary>{text.whichMatches}</summary>
                <ul>
                  {rehearsal.listed.map((id) => (
                    <li key={id}>
                      {/* In another tab, so that the dry run stays. */}
                      <a href={`/matches/${id}`} target="_blank">
                        <code>{id}</code>
                      </a>
                    </li>
                  ))}
                </ul>
              </details>
              <CommandButton command="void" look="primary" run={(api) => perform(api, rehearsal)}>
                {text.void}
              </CommandButton>
            </>
          )}
        </div>
      )}
    </Card>
  );
}
