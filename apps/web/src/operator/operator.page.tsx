import { createClient, DuelogError, isProblem } from '@duelog/client';
import { Lock } from 'lucide-react';
import { createElement, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { cache, PATIENCE } from '../api/duelog.js';
import { tabStorage } from '../browser/storage.js';
import { NotFoundPage } from '../shell/not-found.page.js';
import { Button } from '../ui/button.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { PageHeading, useTitle } from '../ui/page.js';
import { EventsSection } from './events/events.section.js';
import { HealthSection } from './health.section.js';
import { MatchesSection } from './matches.section.js';
import { text } from './operator.text.js';
import { PlayersSection } from './players.section.js';
import { RebuildProgress } from './rebuild-progress.js';
import { SeasonsSection } from './seasons.section.js';

const STORAGE_KEY = 'duelog.adminKey';
const SECTIONS = new Map([
  ['health', HealthSection],
  ['events', EventsSection],
  ['players', PlayersSection],
  ['matches', MatchesSection],
  ['seasons', SeasonsSection],
]);

function KeyForm({ unlock }: { unlock: (key: string) => void }) {
  useTitle(text.title);
  async function tryKey(value: Values) {
    const key = value('key').trim();
    await createClient({ key, ...PATIENCE })
      .getStatus()
      .catch((error: unknown) => {
        if (!isProblem(error, 'unauthenticated', 'forbidden')) throw error;
        throw new DuelogError({ status: error.status, code: 'wrong_key', detail: text.wrongKey });
      });
    unlock(key);
  }
  return (
    <div className="entry card stack">
      <h1>{text.title}</h1>
      <Form send={tryKey} blame={{ wrong_key: 'key' }}>
        <Field
          label={text.key}
          name="key"
          type="password"
          autoComplete="off"
          pattern="[ -~]+"
          hint={text.keyHint}
        />
        <Submit look="primary">{text.unlock}</Submit>
      </Form>
    </div>
  );
}

export default function OperatorPage({ section = 'health' }: { section?: string }) {
  const [key, setKey] = useState(() => tabStorage?.getItem(STORAGE_KEY) ?? '');
  const [rebuildId, follow] = useState<string | null>(null);
  const admin = useMemo(() => createClient({ key, ...PATIENCE }), [key]);
  const content = SECTIONS.get(section);

  function keep(next: string) {
    tabStorage?.setItem(STORAGE_KEY, next);
    cache.removeQueries({ queryKey: ['admin'] });
    setKey(next);
  }

  if (!content) return <NotFoundPage />;
  if (!key) return <KeyForm unlock={keep} />;
  return (
    <>
      <PageHeading title={text.title}>
        <Button look="small" onClick={() => keep('')}>
          <Lock /> {text.lock}
        </Button>
      </PageHeading>
      <nav className="tabs" aria-label={text.title}>
        {Object.entries(text.sections).map(([id, name]) => (
          <Link key={id} href={`/operator/${id}`} aria-current={id === section ? 'page' : undefined}>
            {name}
          </Link>
        ))}
      </nav>
      {rebuildId && <RebuildProgress admin={admin} id={rebuildId} />}
      {createElement(content, { admin, follow })}
    </>
  );
}
