import { useQuery } from '@tanstack/react-query';
import { Link, Redirect } from 'wouter';
import { playerClient } from '../api/duelog.js';
import { describeProblem } from '../api/problems.text.js';
import { UNCHANGING } from '../api/queries.js';
import { tabStorage } from '../browser/storage.js';
import { Button } from '../ui/button.js';
import { Loading } from '../ui/loaded.js';
import { PageHeading } from '../ui/page.js';
import { showToast } from '../ui/toasts.js';
import { usePending } from '../ui/use-pending.js';
import { text } from './sign-in.text.js';

export const RETURN_PAGE = '/signed-in';
const STORAGE_KEY = 'duelog.flow';
/** A provider's code works once, and somebody is waiting. */
const ONCE = { retries: 0 };

interface Journey {
  /** Links the account to the viewer's, in place of signing in with it. */
  isLink?: boolean;
  onward: string;
}

async function leaveFor(provider: string, journey: Journey): Promise<void> {
  try {
    const { url, flow } = await playerClient.beginOidc(
      { provider, returnTo: location.origin + RETURN_PAGE },
      ONCE,
    );
    tabStorage?.setItem(STORAGE_KEY, JSON.stringify({ ...journey, flow }));
    location.assign(url);
  } catch (error) {
    showToast({ text: describeProblem(error), tone: 'bad' });
  }
}

export function ProviderButton({
  provider,
  ...journey
}: Journey & { provider: { name: string; label: string } }) {
  const [isPending, start] = usePending();
  return (
    <Button disabled={isPending} onClick={() => start(() => leaveFor(provider.name, journey))}>
      {(journey.isLink ? text.link : text.continueWith)(provider.label)}
    </Button>
  );
}

function journeyHere(): Journey & { flow: string } {
  const stored = tabStorage?.getItem(STORAGE_KEY);
  return stored ? (JSON.parse(stored) as Journey & { flow: string }) : { flow: '', onward: '/' };
}

async function comeBack(): Promise<string> {
  const { flow, isLink, onward } = journeyHere();
  const input = { flow, response: location.hash };
  history.replaceState(null, '', RETURN_PAGE);
  await (isLink ? playerClient.linkWithOidc(input, ONCE) : playerClient.logInWithOidc(input, ONCE));
  tabStorage?.removeItem(STORAGE_KEY);
  if (isLink) showToast({ text: text.linked });
  return onward;
}

/** Where a provider sends the browser back to. */
export function ReturnPage() {
  // A query, since logging in mounts every page anew, and this must run once.
  const { data: onward, error } = useQuery({
    queryKey: ['return'],
    queryFn: comeBack,
    ...UNCHANGING,
    retryOnMount: false,
    refetchOnWindowFocus: false,
  });
  if (onward) return <Redirect href={onward} replace />;
  return (
    <>
      <PageHeading title={text.signingIn} />
      {error ? (
        <div className="notice bad row spread" role="alert">
          {describeProblem(error)}
          <Link className="button small" href={journeyHere().isLink ? '/settings' : '/login'}>
            {text.back}
          </Link>
        </div>
      ) : (
        <Loading />
      )}
    </>
  );
}
