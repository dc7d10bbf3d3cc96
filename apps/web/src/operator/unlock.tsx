import { createClient, DuelogError, isProblem, type KeyRef } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { PATIENCE, playerClient } from '../api/duelog.js';
import { describeProblem } from '../api/problems.text.js';
import { UNCHANGING } from '../api/queries.js';
import { lastingStorage, tabStorage } from '../browser/storage.js';
import { Field, QueryForm, Submit, type Values } from '../ui/form.js';
import { Loading } from '../ui/loaded.js';
import { useTitle } from '../ui/title.js';
import { text } from './operator.text.js';

const IN_TAB = 'duelog.adminKey';
const ON_DEVICE = 'duelog.scorerKey';

export const linkCode = () => new URLSearchParams(location.hash.slice(1)).get('code');

export const storedKey = () => tabStorage?.getItem(IN_TAB) ?? lastingStorage?.getItem(ON_DEVICE) ?? '';

/** A scorer's phone stays signed in. A key that can do more goes with its tab. */
function storeKey(key: string, role: KeyRef['role']): string {
  if (role === 'scorer') {
    tabStorage?.removeItem(IN_TAB);
    lastingStorage?.setItem(ON_DEVICE, key);
  } else {
    tabStorage?.setItem(IN_TAB, key);
  }
  return key;
}

export function forgetKey(key: string): void {
  tabStorage?.removeItem(IN_TAB);
  if (lastingStorage?.getItem(ON_DEVICE) === key) lastingStorage.removeItem(ON_DEVICE);
}

/** Takes a key that is typed, or the one that the address has a link to. */
export function Unlock({ unlock }: { unlock: (key: string) => void }) {
  useTitle(text.title);
  const code = linkCode();
  const link = useQuery({
    queryKey: ['key-link', code],
    enabled: code !== null,
    ...UNCHANGING,
    async queryFn() {
      const { key, role } = await playerClient.useKeyLink({ code: code ?? '' }).catch((error: unknown) => {
        // A scorer goes back to the message that had the link, as to a bookmark.
        if (!isProblem(error, 'link_invalid') || !lastingStorage?.getItem(ON_DEVICE)) throw error;
        return { key: lastingStorage.getItem(ON_DEVICE)!, role: 'scorer' as const };
      });
      history.replaceState(null, '', location.pathname);
      unlock(storeKey(key, role));
      return role;
    },
  });

  async function tryKey(value: Values) {
    const key = value('key').trim();
    const { role } = await createClient({ key, ...PATIENCE })
      .getMyKey()
      .catch((error: unknown) => {
        if (!isProblem(error, 'unauthenticated', 'forbidden')) throw error;
        throw new DuelogError({ status: error.status, code: 'wrong_key', detail: text.wrongKey });
      });
    history.replaceState(null, '', location.pathname + location.search);
    unlock(storeKey(key, role));
  }

  if (link.isLoading) return <Loading />;
  return (
    <div className="entry card stack">
      <h1>{text.title}</h1>
      {link.error && (
        <p role="alert" className="notice bad">
          {describeProblem(link.error)}
        </p>
      )}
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
