import type { Commands } from '../../api/intents.js';
import { words } from '../../language/words.text.js';
import { CommandButton } from '../../ui/button.js';
import { Field, type Values } from '../../ui/form.js';
import { text } from './mending.text.js';
import { type Mending, type Rehearsal, Rehearsed } from './rehearsed.js';

/** `from` and `into` are nicknames to begin with. */
export function MergeForm({ from, into, ...mending }: Mending & { from?: string; into?: string }) {
  async function rehearse(api: Commands, value: Values): Promise<Rehearsal> {
    const request = { from: value('from').trim(), into: value('into').trim(), reason: value('reason') };
    const { matches, voided, preview, matchIds } = await api.mergePlayers({ ...request, dryRun: true });
    const summary = (
      <>
        <bdi>{request.from}</bdi> → <bdi>{request.into}</bdi>: {text.wouldMerge(matches, voided)}
      </>
    );
    return { summary, preview, matchIds, perform: (api) => api.mergePlayers(request) };
  }
  return (
    <Rehearsed
      {...mending}
      label={text.previewMerge}
      rehearse={rehearse}
      wording={{ not_found: words.noSuchPlayer }}
      blame={{ can_log_in: 'from', already_merged: 'from', player_banned: 'from' }}
      confirm={(run) => (
        <CommandButton command="merge" look="primary" run={run}>
          {text.merge}
        </CommandButton>
      )}
    >
      <Field label={text.mergeFrom} name="from" defaultValue={from} hint={text.mergeFromHint} />
      <Field label={text.mergeInto} name="into" defaultValue={into} />
      <Field label={text.mergeReason} name="reason" />
    </Rehearsed>
  );
}
