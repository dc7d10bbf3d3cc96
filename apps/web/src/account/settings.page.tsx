import { isProblem, type Me } from '@duelog/client';
import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { Redirect } from 'wouter';
import { duelog, leave, useViewer } from '../api/duelog.js';
import type { Commands } from '../api/intents.js';
import { useMe } from '../api/queries.js';
import { nameOf, words } from '../language/words.text.js';
import { forgetDevice } from '../sign-in/guest.js';
import { LinkedAccounts, SignUp } from '../sign-in/ways-in.js';
import { CommandButton } from '../ui/button.js';
import { Confirmation } from '../ui/confirmation.js';
import { DownloadButton } from '../ui/download-button.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { Loaded } from '../ui/loaded.js';
import { Card, PageHeading } from '../ui/page.js';
import { showToast } from '../ui/toasts.js';
import { useCommand } from '../ui/use-command.js';
import { text } from './account.text.js';
import { Ledger } from './ledger.js';
import { NewPasswordField } from '../sign-in/new-password-field.js';

/** An export is streamed for up to ten minutes. */
const EXPORT_TIMEOUT_MS = 600_000;
const WRONG_PASSWORD = { invalid_credentials: text.wrongPassword };

async function changePassword(api: Commands, value: Values) {
  await api.changePassword({ currentPassword: value('currentPassword'), newPassword: value('newPassword') });
  showToast({ text: text.passwordChanged });
}

/** The SDK forgets the tokens whatever the answer, so this browser is logged out and there is nothing to try again. */
function logOut(api: Commands, me?: Me) {
  if (me && !me.guest && !me.hasPassword) forgetDevice();
  return leave(() => api.logOut().catch(() => undefined));
}

/** A deletion ends the login, so its retry gets a 401. Only the player's absence tells that it has acted. */
async function deleteAccount(api: Commands, player: string, password: string) {
  const isGone = () =>
    duelog.getPlayer({ player }).then(
      () => false,
      (error) => isProblem(error, 'not_found'),
    );
  await leave(() =>
    api.deleteMe({ password }).catch(async (error: unknown) => {
      if (!isProblem(error, 'unauthenticated') || !(await isGone())) throw error;
    }),
  );
  showToast({ text: text.deleted });
}

async function readExport(): Promise<Blob> {
  const data = await duelog.exportMe({}, { timeoutMs: EXPORT_TIMEOUT_MS });
  return new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
}

function DirectMatches({ allowed }: { allowed: boolean }) {
  const { send, isPending, marks } = useCommand('allowDirectMatches');
  const [wanted, setWanted] = useState(allowed);
  function choose(directMatches: boolean) {
    if (isPending) return;
    setWanted(directMatches);
    send((api) => api.updateMe({ directMatches }));
  }
  return (
    <label className="check" {...marks}>
      <input
        type="checkbox"
        checked={isPending ? wanted : allowed}
        aria-disabled={isPending}
        onChange={({ target }) => choose(target.checked)}
      />
      {text.directMatches}
    </label>
  );
}

function Password({ me }: { me: Me }) {
  return (
    <Card title={words.password}>
      <Form
        command="changePassword"
        wording={WRONG_PASSWORD}
        send={changePassword}
        blame={{ invalid_credentials: 'currentPassword' }}
        resets
      >
        <input hidden readOnly autoComplete="username" value={me.nickname} />
        <Field
          label={text.currentPassword}
          name="currentPassword"
          type="password"
          autoComplete="current-password"
        />
        <NewPasswordField label={text.newPassword} name="newPassword" />
        <Submit>{text.changePassword}</Submit>
      </Form>
    </Card>
  );
}

function Nickname({ me }: { me: Me }) {
  async function choose(api: Commands, value: Values) {
    await api.updateMe({ nickname: value('nickname') });
    showToast({ text: text.nicknameChanged });
  }
  return (
    <Card title={words.nickname}>
      <Form
        command="chooseNickname"
        send={choose}
        blame={{ nickname_taken: 'nickname', renamed_recently: 'nickname' }}
        resets
      >
        <Field
          label={text.newNickname}
          name="nickname"
          autoComplete="off"
          placeholder={me.nickname}
          hint={text.onceIn30Days}
        />
        <Submit>{text.changeNickname}</Submit>
      </Form>
    </Card>
  );
}

export function SettingsPage() {
  const me = useMe();
  const viewer = useViewer();
  if (!viewer) return <Redirect href="/login?next=/settings" replace />;
  return (
    <>
      <PageHeading title={words.settings} lead={me.data?.nickname}>
        <CommandButton command="logOut" run={(api) => logOut(api, me.data)}>
          <LogOut /> {text.logOut}
        </CommandButton>
      </PageHeading>
      <div className="columns">
        <div className="stack">
          {me.data && !me.data.hasPassword && <SignUp me={me.data} />}
          {me.data && <LinkedAccounts me={me.data} />}
          <Card title={text.matches}>
            <Loaded query={me}>{({ directMatches }) => <DirectMatches allowed={directMatches} />}</Loaded>
            <p className="muted small">{text.directMatchesHint}</p>
          </Card>
          {me.data?.hasPassword && <Password me={me.data} />}
          {me.data && !me.data.guest && <Nickname me={me.data} />}
          <Card title={text.yourData}>
            <p className="muted">{text.yourDataLead}</p>
            <div className="row">
              <DownloadButton fileName="duelog-export.json" read={readExport}>
                {text.export}
              </DownloadButton>
              <Confirmation
                command="deleteAccount"
                label={text.delete}
                warning={text.deleteWarning(nameOf(me.data ?? viewer))}
                wording={WRONG_PASSWORD}
                blame={{ invalid_credentials: 'password' }}
                send={(api, value) => deleteAccount(api, viewer.id, value('password'))}
              >
                {me.data?.hasPassword !== false && (
                  <Field
                    label={words.password}
                    name="password"
                    type="password"
                    autoComplete="current-password"
                  />
                )}
              </Confirmation>
            </div>
          </Card>
        </div>
        <Ledger />
      </div>
    </>
  );
}
