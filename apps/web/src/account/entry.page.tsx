import { Redirect } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { useViewer } from '../api/duelog.js';
import type { Commands } from '../api/intents.js';
import { CreatureArt } from '../art/creature-art.js';
import { MASCOTS } from '../art/mascots.js';
import { words } from '../language/words.text.js';
import { GuestButton } from '../sign-in/guest.js';
import { useSignInOptions } from '../sign-in/options.js';
import { ProviderButton } from '../sign-in/providers.js';
import { text as signInText } from '../sign-in/sign-in.text.js';
import { EntryLink } from '../ui/entry-link.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { entryFrom, onwardIn } from '../ui/onward.js';
import { useTitle } from '../ui/title.js';
import { text } from './account.text.js';
import { NewPasswordField } from '../sign-in/new-password-field.js';
import './account.css';

export function EntryPage({ isNew }: { isNew: boolean }) {
  const action = isNew ? words.register : words.logIn;
  const onward = onwardIn(useSearch());
  const options = useSignInOptions().data;
  const isClosed = options?.registration === 'closed';
  useTitle(action);
  if (useViewer()) return <Redirect href={onward} replace />;
  if (isNew && isClosed) return <Redirect href={entryFrom('/login', location)} replace />;

  async function enter(api: Commands, value: Values) {
    const credentials = { nickname: value('nickname'), password: value('password') };
    if (isNew) await api.register(credentials);
    await api.logIn(credentials);
  }

  return (
    <div className="entry">
      <div className="entry-greeters alive">
        <CreatureArt creature={isNew ? MASCOTS.fox : MASCOTS.owl} />
        <CreatureArt creature={isNew ? MASCOTS.whale : MASCOTS.sprout} />
      </div>
      <div className="card stack">
        <h1>{isNew ? text.join : text.welcomeBack}</h1>
        <Form
          command={isNew ? 'register' : 'logIn'}
          send={enter}
          blame={{ nickname_taken: 'nickname', invalid_credentials: 'password' }}
        >
          <Field
            label={words.nickname}
            name="nickname"
            autoComplete="username"
            autoCapitalize="none"
            hint={isNew ? text.nicknameHint : undefined}
          />
          {isNew ? (
            <NewPasswordField label={words.password} name="password" />
          ) : (
            <Field label={words.password} name="password" type="password" autoComplete="current-password" />
          )}
          <Submit look="primary large">{action}</Submit>
        </Form>
        {options?.providers.map((provider) => (
          <ProviderButton key={provider.name} provider={provider} onward={onward} />
        ))}
        <GuestButton />
        {isClosed ? (
          <p className="muted">{signInText.closed}</p>
        ) : (
          <p className="muted">
            {isNew ? text.haveAccount : text.newHere}{' '}
            <EntryLink to={isNew ? '/login' : '/register'}>{isNew ? words.logIn : words.register}</EntryLink>
          </p>
        )}
      </div>
    </div>
  );
}
