import type { Me } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { NewPasswordField } from './new-password-field.js';
import { duelog } from '../api/duelog.js';
import type { Commands } from '../api/intents.js';
import { words } from '../language/words.text.js';
import { Confirmation } from '../ui/confirmation.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { showToast } from '../ui/toasts.js';
import { forgetDevice } from './guest.js';
import { useSignInOptions } from './options.js';
import { ProviderButton } from './providers.js';
import { text } from './sign-in.text.js';

async function signUp(api: Commands, value: Values) {
  await api.setCredentials({ nickname: value('nickname'), password: value('password') });
  forgetDevice();
  showToast({ text: text.kept });
}

/** For a player with no password. */
export function SignUp({ me }: { me: Me }) {
  const title = me.guest ? text.keep : text.setPassword;
  return (
    <Card title={title}>
      <p className="muted">{text.keepHint}</p>
      <Form command="signUp" send={signUp} blame={{ nickname_taken: 'nickname' }}>
        <Field
          label={words.nickname}
          name="nickname"
          autoComplete="username"
          autoCapitalize="none"
          defaultValue={me.guest ? '' : me.nickname}
        />
        <NewPasswordField label={words.password} name="password" />
        <Submit look="primary">{title}</Submit>
      </Form>
    </Card>
  );
}

export function LinkedAccounts({ me }: { me: Me }) {
  const providers = useSignInOptions().data?.providers ?? [];
  const linked = useQuery({ queryKey: ['me', 'identities'], queryFn: () => duelog.listIdentities() }).data
    ?.items;
  if (!linked || linked.length + providers.length === 0) return null;
  const labelOf = (provider: string) => providers.find(({ name }) => name === provider)?.label ?? provider;
  // The API would also count a guest's old device, which this browser forgets on logging out.
  const isOnlyWayIn = !me.hasPassword && linked.length === 1;
  return (
    <Card title={text.linkedAccounts}>
      {linked.length > 0 && (
        <ul className="rows">
          {linked.map(({ provider }) => (
            <li key={provider}>
              <strong className="grow">{labelOf(provider)}</strong>
              {isOnlyWayIn ? (
                <span className="muted small">{text.onlyWayIn}</span>
              ) : (
                <Confirmation
                  command="unlink"
                  look="small"
                  label={text.unlink}
                  warning={text.unlinkWarning(labelOf(provider))}
                  send={(api) => api.unlinkIdentity({ provider })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {providers
        .filter(({ name }) => !linked.some(({ provider }) => provider === name))
        .map((provider) => (
          <ProviderButton key={provider.name} provider={provider} isLink onward="/settings" />
        ))}
    </Card>
  );
}
