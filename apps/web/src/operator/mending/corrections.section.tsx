import type { Merge, Void } from '@duelog/client';
import { type ReactNode, useState } from 'react';
import type { Commands } from '../../api/intents.js';
import { usePages } from '../../api/queries.js';
import { formatMoment } from '../../language/formats.js';
import { nameOf } from '../../language/words.text.js';
import { CommandButton } from '../../ui/button.js';
import { Field, Form, Submit, type Values } from '../../ui/form.js';
import { Paged } from '../../ui/loaded.js';
import { Card } from '../../ui/page.js';
import type { Desk } from '../desk.js';
import { text } from './mending.text.js';
import { MergeForm } from './merge-form.js';
import { RatingOrderForm } from './rating-order-form.js';
import { type Mending, type Rehearsal, Rehearsed } from './rehearsed.js';

const PAGE_ITEMS = 10;

/** Its forms exist only while it is open. */
function Undoable({ title, made, children }: { title: ReactNode; made: Merge | Void; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details className="undoable grow" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {title}{' '}
          <span className="muted small">
            {formatMoment(made.at)}: <bdi>{made.reason}</bdi>
          </span>
        </summary>
        {isOpen && <div className="stack">{children}</div>}
      </details>
    </li>
  );
}

function VoidRow({ desk, made }: Mending & { made: Void }) {
  const { id, matches, undoneAt } = made;
  async function rehearse(api: Commands, value: Values): Promise<Rehearsal> {
    const request = { id, reason: value('reason') };
    const { restored, preview, matchIds } = await api.undoVoid({ ...request, dryRun: true });
    const perform = restored > 0 ? (api: Commands) => api.undoVoid(request) : undefined;
    return { summary: text.wouldRestore(restored), preview, matchIds, perform };
  }
  const title = (
    <>
      <b>{text.matches(matches)}</b> {undoneAt && <span className="badge">{text.undone}</span>}
    </>
  );
  return (
    <Undoable title={title} made={made}>
      <Rehearsed
        desk={desk}
        label={text.previewUndo}
        rehearse={rehearse}
        confirm={(run) => (
          <CommandButton command="undoVoid" look="primary" run={run}>
            {text.undo}
          </CommandButton>
        )}
      >
        <Field label={text.undoReason} name="reason" hint={text.publicReason} />
      </Rehearsed>
      <Form
        command="correctVoidReason"
        send={(api, value) => api.correctVoidReason({ id, reason: value('reason') })}
        resets
      >
        <Field label={text.rightReason} name="reason" />
        <Submit>{text.reword}</Submit>
      </Form>
    </Undoable>
  );
}

function MergeRow({ desk, made }: Mending & { made: Merge }) {
  const { id, from, into } = made;
  async function rehearse(api: Commands): Promise<Rehearsal> {
    const { matches, preview, matchIds } = await api.undoMerge({ id, dryRun: true });
    return {
      summary: text.wouldGiveBack(matches),
      preview,
      matchIds,
      perform: (api) => api.undoMerge({ id }),
    };
  }
  const title = (
    <b>
      <bdi>{nameOf(from)}</bdi> → <bdi>{nameOf(into)}</bdi>
    </b>
  );
  return (
    <Undoable title={title} made={made}>
      <Rehearsed
        desk={desk}
        label={text.previewUndo}
        rehearse={rehearse}
        confirm={(run) => (
          <CommandButton command="undoMerge" look="primary" run={run}>
            {text.undo}
          </CommandButton>
        )}
      />
    </Undoable>
  );
}

export function CorrectionsSection(desk: Desk) {
  const { admin } = desk;
  const merges = usePages(['admin', 'merges'], (cursor) => admin.listMerges({ cursor, limit: PAGE_ITEMS }));
  const voids = usePages(['admin', 'voids'], (cursor) => admin.listVoids({ cursor, limit: PAGE_ITEMS }));
  return (
    <div className="columns">
      <div className="stack">
        <Card title={text.mergeTitle}>
          <MergeForm desk={desk} />
        </Card>
        <Card title={text.merges}>
          <Paged query={merges} empty={text.noMerges}>
            {(rows) => (
              <ul className="rows">
                {rows.map((made) => (
                  <MergeRow key={made.id} desk={desk} made={made} />
                ))}
              </ul>
            )}
          </Paged>
        </Card>
      </div>
      <div className="stack">
        <Card title={text.voids}>
          <Paged query={voids} empty={text.noVoids}>
            {(rows) => (
              <ul className="rows">
                {rows.map((made) => (
                  <VoidRow key={made.id} desk={desk} made={made} />
                ))}
              </ul>
            )}
          </Paged>
        </Card>
        <Card title={text.orderTitle}>
          <RatingOrderForm desk={desk} />
        </Card>
      </div>
    </div>
  );
}
