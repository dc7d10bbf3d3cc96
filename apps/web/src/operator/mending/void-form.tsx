import type { Commands } from '../../api/intents.js';
import { CommandButton } from '../../ui/button.js';
import { Field, type Values } from '../../ui/form.js';
import { instantOf } from '../desk.js';
import { text as operatorText } from '../operator.text.js';
import { text } from './mending.text.js';
import { type Mending, type Rehearsal, Rehearsed } from './rehearsed.js';

type Target = { matchId: string } | { player: string };

/** Nothing is voided but what the dry run has listed. `name` says whose matches they are. */
export function VoidForm({ target, name, ...mending }: Mending & { target: Target; name: string }) {
  async function rehearse(api: Commands, value: Values): Promise<Rehearsal> {
    const since = value('since') ? instantOf(value('since')) : undefined;
    const request = { ...target, reason: value('reason'), since };
    const all = await api.voidMatches({ ...request, dryRun: true });
    const only = all.matchIds ?? [];
    const rest = all.voided - only.length;
    const { preview } = rest > 0 ? await api.voidMatches({ ...request, only, dryRun: true }) : all;
    async function perform(api: Commands) {
      const { voided, rebuildId } = await api.voidMatches({ ...request, only });
      return { rebuildId, told: text.voided(voided) };
    }
    const summary = (
      <>
        <bdi>{name}</bdi>: {text.wouldVoid(only.length)} {rest > 0 && text.moreToVoid(rest)}
      </>
    );
    return { summary, preview, matchIds: only, ...(only.length > 0 && { perform }) };
  }
  return (
    <Rehearsed
      {...mending}
      rehearse={rehearse}
      wording={{ not_found: text.nothingToVoid }}
      confirm={(run) => (
        <CommandButton command="void" look="primary" run={run}>
          {text.void}
        </CommandButton>
      )}
    >
      <Field label={operatorText.reason} name="reason" hint={text.publicReason} />
      {'player' in target && <Field label={text.since} name="since" type="datetime-local" required={false} />}
    </Rehearsed>
  );
}
