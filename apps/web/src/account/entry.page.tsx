import { Link, Redirect, useSearch } from 'wouter';
import { duelog, useViewer } from '../api/duelog.js';
import { CreatureArt } from '../art/creature-art.js';
import { MASCOTS } from '../art/mascots.js';
import { words } from '../language/words.text.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { useTitle } from '../ui/page.js';
import { text } from './account.text.js';
import './account.css';

const OWN_PAGE = /^(\/[\w-]+)+$/;

export function EntryPage({ isNew }: { isNew: boolean }) {
  const action = isNew ? words.register : words.logIn;
  const next = new URLSearchParams(useSearch()).get('next') ?? '';
  const onward = OWN_PAGE.test(next) ? next : '/';
  useTitle(action);
  if (useViewer()) return <Redirect href={onward} replace />;

  async function enter(value: Values) {
    const credentials = { nickname: value('nickname'), password: value('password') };
    if (isNew) await duelog.register(credentials);
    await duelog.logIn(credentials);
  }

  return (
    <div className="entry">
      <div className="entry-greeters alive">
        <CreatureArt creature={isNew ? MASCOTS.fox : MASCOTS.owl} />
        <CreatureArt creature={isNew ? MASCOTS.whale : MASCOTS.sprout} />
      </div>
      <div className="card stack">
        <h1>{isNew ? text.join : text.welcomeBack}</h1>
        <Form send={enter} blame={{ nickname_taken: 'nickname', invalid_credentials: 'password' }}>
          <Field
            label={words.nickname}
            name="nickname"
            autoComplete="username"
            autoCapitalize="none"
            hint={isNew ? text.nicknameHint : undefined}
          />
          <Field
            label={words.password}
            name="password"
            type="password"
            autoComplete={isNew ? 'new-password' : 'current-password'}
          />
          <Submit look="primary large">{action}</Submit>
        </Form>
        <p className="muted">
          {isNew ? text.haveAccount : text.newHere}{' '}
          <Link href={`${isNew ? '/login' : '/register'}?next=${onward}`}>
            {isNew ? words.logIn : words.register}
          </Link>
        </p>
      </div>
    </div>
  );
}
