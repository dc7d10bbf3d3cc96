import { Download, LogOut } from 'lucide-react';
import { Redirect } from 'wouter';
import { duelog, leave, useViewer } from '../api/duelog.js';
import { describeProblem } from '../api/problems.text.js';
import { useMe } from '../api/queries.js';
import { useCommand } from '../api/use-command.js';
import { words } from '../language/words.text.js';
import { CommandButton } from '../ui/button.js';
import { Confirmation } from '../ui/confirmation.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { Loaded } from '../ui/loaded.js';
import { Card, PageHeading } from '../ui/page.js';
import { showToast } from '../ui/toasts.js';
import { text } from './account.text.js';
import { Ledger } from './ledger.js';

async function changePassword(value: Values) {
  await duelog.changePassword({
    currentPassword: value('currentPassword'),
    newPassword: value('newPassword'),
  });
  showToast({ text: text.passwordChanged });
}

async function downloadExport() {
  const file = new Blob([JSON.stringify(await duelog.exportMe(), null, 2)], { type: 'application/json' });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: 'duelog-export.json' }).click();
  URL.revokeObjectURL(href);
}

function DirectMatches({ allowed }: { allowed: boolean }) {
  const { mutate, isPending, variables } = useCommand(
    (directMatches: boolean) => duelog.updateMe({ directMatches }),
    (error) => showToast({ text: describeProblem(error), tone: 'bad' }),
  );
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={isPending ? variables : allowed}
        onChange={({ target }) => mutate(target.checked)}
      />
      {text.directMatches}
    </label>
  );
}

export function SettingsPage() {
  const me = useMe();
  if (!useViewer()) return <Redirect href="/login" replace />;
  return (
    <>
      <PageHeading title={words.settings} lead={me.data?.nickname}>
        <CommandButton run={() => leave(() => duelog.logOut())}>
          <LogOut /> {text.logOut}
        </CommandButton>
      </PageHeading>
      <div className="columns">
        <div className="stack">
          <Card title={text.matches}>
            <Loaded query={me}>{({ directMatches }) => <DirectMatches allowed={directMatches} />}</Loaded>
            <p className="muted small">{text.directMatchesHint}</p>
          </Card>
          <Card title={words.password}>
            <Form send={changePassword} blame={{ invalid_credentials: 'currentPassword' }} resets>
              <input hidden readOnly autoComplete="username" value={me.data?.nickname ?? ''} />
              <Field
                label={text.currentPassword}
                name="currentPassword"
                type="password"
                autoComplete="current-password"
              />
              <Field
                label={text.newPassword}
                name="newPassword"
                type="password"
                autoComplete="new-password"
              />
              <Submit>{text.changePassword}</Submit>
            </Form>
          </Card>
          <Card title={text.yourData}>
            <p className="muted">{text.yourDataLead}</p>
            <div className="row">
              <CommandButton run={downloadExport}>
                <Download /> {text.export}
              </CommandButton>
              <Confirmation
                label={text.delete}
                warning={text.deleteWarning}
                blame={{ invalid_credentials: 'password' }}
                send={(value) => leave(() => duelog.deleteMe({ password: value('password') }))}
              >
                <Field
                  label={words.password}
                  name="password"
                  type="password"
                  autoComplete="current-password"
                />
              </Confirmation>
            </div>
          </Card>
        </div>
        <Ledger />
      </div>
    </>
  );
}
