import { createClient, DuelogError, isProblem } from '@duelog/client';
import { Lock } from 'lucide-react';
import { createElement, useCallback, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { cache, PATIENCE } from '../api/duelog.js';
import { Sender } from '../api/send-command.js';
import { tabStorage } from '../browser/storage.js';
import { NotFoundPage } from '../shell/not-found.page.js';
import { Button } from '../ui/button.js';
import { Field, QueryForm, Submit, type Values } from '../ui/form.js';
import { PageHeading } from '../ui/page.js';
import { useTitle } from '../ui/title.js';
import { showToast } from '../ui/toasts.js';
import { BansSection } from './bans.section.js';
import { DisputesSection } from './disputes.section.js';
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
  ['bans', BansSection],
  ['matches', MatchesSection],
  ['disputes', DisputesSection],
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
      <QueryForm ask={tryKey} blame={{ wrong_key: 'key' }}>
        <Field
          label={text.key}
          name="key"
          type="password"
          autoComplete="off"
          pattern="[ -~]+"
          hint={text.keyHint}
        />
        <Submit look="primary">{text.unlock}</Submit>
      </QueryForm>
    </div>
  );
}

export default function OperatorPage({ section = 'health' }: { section?: string }) {
  const [key, setKey] = useState(() => tabStorage?.getItem(STORAGE_KEY) ?? '');
  const [rebuildId, follow] = useState<string | null>(null);
  const content = SECTIONS.get(section);

  const keep = useCallback((next: string) => {
    tabStorage?.setItem(STORAGE_KEY, next);
    cache.removeQueries({ queryKey: ['admin'] });
    setKey(next);
  }, []);

  const admin = useMemo(() => {
    // The key can be changed while a tab holds it.
    const lockIfRefused: typeof fetch = async (...request) => {
      const answer = await fetch(...request);
      if (answer.status === 401) {
        keep('');
        showToast({ text: text.keyRefused, tone: 'bad' });
      }
      return answer;
    };
    return createClient({ key, fetch: lockIfRefused, ...PATIENCE });
  }, [key, keep]);

  if (!content) return <NotFoundPage />;
  if (!key) return <KeyForm unlock={keep} />;
  return (
    <Sender value={admin}>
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
      {rebuildId && <RebuildProgress key={rebuildId} admin={admin} id={rebuildId} />}
      {createElement(content, { admin, follow })}
    </Sender>
  );
}
