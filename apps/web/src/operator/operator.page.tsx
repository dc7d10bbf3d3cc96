import { createClient } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { cache, PATIENCE } from '../api/duelog.js';
import { UNCHANGING } from '../api/queries.js';
import { Sender } from '../api/send-command.js';
import { NotFoundPage } from '../shell/not-found.page.js';
import { Button } from '../ui/button.js';
import { Loaded } from '../ui/loaded.js';
import { PageHeading } from '../ui/page.js';
import { showToast } from '../ui/toasts.js';
import type { Desk } from './desk.js';
import { text } from './operator.text.js';
import { RebuildProgress } from './rebuild-progress.js';
import { SECTIONS } from './sections.js';
import { forgetKey, linkCode, storedKey, Unlock } from './unlock.js';

function Sections({ admin, role, section }: Omit<Desk, 'follow'> & { section?: string }) {
  const [rebuildId, follow] = useState<string | null>(null);
  const allowed = SECTIONS.filter(({ roles }) => role === 'admin' || roles?.includes(role));
  const current = section === undefined ? allowed[0] : allowed.find(({ id }) => id === section);
  return (
    <>
      <nav className="tabs" aria-label={text.title}>
        {allowed.map(({ id }) => (
          <Link key={id} href={`/operator/${id}`} aria-current={id === current?.id ? 'page' : undefined}>
            {text.sections[id]}
          </Link>
        ))}
      </nav>
      {rebuildId && role === 'admin' && <RebuildProgress key={rebuildId} admin={admin} id={rebuildId} />}
      {current ? (
        <current.Content admin={admin} role={role} follow={follow} />
      ) : (
        <p className="notice">{text.needsAdmin}</p>
      )}
    </>
  );
}

export default function OperatorPage({ section }: { section?: string }) {
  const [key, setKey] = useState(() => (linkCode() ? '' : storedKey()));

  const lock = useCallback(() => {
    forgetKey(key);
    cache.removeQueries({ queryKey: ['admin'] });
    setKey('');
  }, [key]);

  const admin = useMemo(() => {
    // The key can be changed or revoked while a tab holds it.
    const lockIfRefused: typeof fetch = async (...request) => {
      const answer = await fetch(...request);
      if (answer.status === 401) {
        lock();
        showToast({ text: text.keyRefused, tone: 'bad' });
      }
      return answer;
    };
    return createClient({ key, fetch: lockIfRefused, ...PATIENCE });
  }, [key, lock]);
  const held = useQuery({
    queryKey: ['admin', 'key', key],
    queryFn: () => admin.getMyKey(),
    enabled: key !== '',
    ...UNCHANGING,
  });

  if (section !== undefined && !SECTIONS.some(({ id }) => id === section)) return <NotFoundPage />;
  if (!key) return <Unlock unlock={setKey} />;
  return (
    <Sender value={admin}>
      <PageHeading title={text.title} lead={held.data?.name ?? undefined}>
        <Button look="small" onClick={lock}>
          <Lock /> {text.lock}
        </Button>
      </PageHeading>
      <Loaded query={held}>{({ role }) => <Sections admin={admin} role={role} section={section} />}</Loaded>
    </Sender>
  );
}
