import type { NamedKey } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Commands } from '../../api/intents.js';
import { formatMoment } from '../../language/formats.js';
import { CommandButton } from '../../ui/button.js';
import { Confirmation } from '../../ui/confirmation.js';
import { CopyField } from '../../ui/copy.js';
import { Choice, Field, Form, Submit, type Values } from '../../ui/form.js';
import { Loaded } from '../../ui/loaded.js';
import { Card } from '../../ui/page.js';
import type { Desk } from '../desk.js';
import { text } from './keys.text.js';

function KeyRow({ held: { id, name, role, createdAt } }: { held: NamedKey }) {
  const [link, setLink] = useState<string>();
  return (
    <li>
      <div className="grow stack">
        <p>
          <strong>
            <bdi>{name}</bdi>
          </strong>{' '}
          <span className="badge">{text.roles[role]}</span>{' '}
          <small className="muted">{formatMoment(createdAt)}</small>
        </p>
        <div className="row">
          <CommandButton
            command="makeKeyLink"
            look="small"
            run={async (api) => setLink((await api.makeKeyLink({ id })).url)}
          >
            {text.makeLink}
          </CommandButton>
          <Confirmation
            command="revokeKey"
            look="small danger"
            label={text.revoke}
            warning={text.revokeWarning(name)}
            send={(api) => api.revokeKey({ id })}
          />
        </div>
        {link && <CopyField label={text.linkOf(name)} value={link} />}
      </div>
    </li>
  );
}

export function KeysSection({ admin }: Desk) {
  const keys = useQuery({ queryKey: ['admin', 'keys'], queryFn: () => admin.listKeys() });
  const [made, setMade] = useState<{ name: string; key: string }>();
  async function make(api: Commands, value: Values) {
    setMade(await api.createKey({ name: value('name'), role: value('role') as NamedKey['role'] }));
  }
  return (
    <div className="columns">
      <Card title={text.make}>
        <Form command="createKey" send={make} resets>
          <Field label={text.name} name="name" autoComplete="off" maxLength={80} />
          <Choice label={text.role} name="role" options={Object.entries(text.roles)} />
          <p className="muted small">{text.rolesHint}</p>
          <Submit look="primary">{text.make}</Submit>
        </Form>
        {made && <CopyField label={text.keyOf(made.name)} value={made.key} />}
      </Card>
      <Card title={text.keys}>
        <Loaded query={keys}>
          {({ items }) =>
            items.length > 0 ? (
              <ul className="rows">
                {items.map((held) => (
                  <KeyRow key={held.id} held={held} />
                ))}
              </ul>
            ) : (
              <p className="empty">{text.noKeys}</p>
            )
          }
        </Loaded>
      </Card>
    </div>
  );
}
