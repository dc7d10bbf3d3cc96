import type { Input } from '@duelog/client';
import { useState } from 'react';
import { CommandButton } from '../ui/button.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { showToast } from '../ui/toasts.js';
import { type Desk, instantOf } from './desk.js';
import { text } from './operator.text.js';

type Target = { matchId: string } | { player: string };

/** Nothing is voided without a dry run of the very same request. */
export function VoidForm({ admin, follow, target }: Desk & { target: Target }) {
  const [rehearsal, setRehearsal] = useState<{ request: Input<'voidMatches'>; count: number }>();
  const isPlayer = 'player' in target;
  const forget = () => setRehearsal(undefined);

  async function rehearse(value: Values) {
    const request = {
      ...target,
      reason: value('reason'),
      since: value('since') ? instantOf(value('since')) : undefined,
    };
    setRehearsal({ request, count: (await admin.voidMatches({ ...request, dryRun: true })).voided });
  }

  async function perform(request: Input<'voidMatches'>) {
    const { voided, rebuildId } = await admin.voidMatches(request);
    showToast({ text: text.voided(voided) });
    follow(rebuildId);
    forget();
  }

  return (
    <Card title={isPlayer ? text.voidMatches : text.voidMatch}>
      <Form send={rehearse}>
        <Field label={text.reason} name="reason" onChange={forget} />
        {isPlayer && (
          <Field label={text.since} name="since" type="datetime-local" required={false} onChange={forget} />
        )}
        <Submit>{text.dryRun}</Submit>
      </Form>
      {rehearsal && (
        <div className="notice row spread" role="alert">
          {text.wouldVoid(rehearsal.count)}
          <CommandButton
            look="primary"
            disabled={rehearsal.count === 0}
            run={() => perform(rehearsal.request)}
          >
            {text.void}
          </CommandButton>
        </div>
      )}
    </Card>
  );
}
