import { randomKey } from './random-key.js';
import type { SessionStore, StoredSession } from './session-store.js';
import { pause } from './waiting.js';

/** A write to localStorage reaches other tabs a little later, so a lock outlasts its work by this much. */
const SETTLE_MS = 250;
/** A closed tab's lease lapses after this. A living one renews it. */
const LEASE_MS = 10_000;

type StorageListener = (event: { key: string | null }) => void;

/** The little of a browser that is needed, so that Node's users need no DOM types. */
interface Tab {
  localStorage: {
    getItem(key: string): string | null;
    setItem(key: string, value: string): void;
    removeItem(key: string): void;
  };
  navigator: { locks?: { request(name: string, work: () => Promise<void>): Promise<void> } };
  addEventListener(type: 'storage', listener: StorageListener): void;
  removeEventListener(type: 'storage', listener: StorageListener): void;
}

/** Keeps the login in localStorage, shared by the tabs of one origin. Only one of them refreshes it. */
export function browserStore(key = 'duelog.session'): SessionStore {
  const tab = globalThis as unknown as Tab;
  const { localStorage, navigator } = tab;
  return {
    get() {
      const session = readJson<StoredSession>(tab, key);
      return session?.refreshToken ? session : null;
    },
    set: (session) =>
      session ? localStorage.setItem(key, JSON.stringify(session)) : localStorage.removeItem(key),
    lock: (work) =>
      new Promise((resolve, reject) => {
        const hold = () =>
          work()
            .then(resolve, reject)
            .then(() => pause(SETTLE_MS));
        (navigator.locks?.request(key, hold) ?? withLease(tab, `${key}.lease`, hold)).catch(reject);
      }),
    watch(listener) {
      const onStorage: StorageListener = (event) => void ((event.key ?? key) === key && listener());
      tab.addEventListener('storage', onStorage);
      return () => tab.removeEventListener('storage', onStorage);
    },
  };
}

/** A page served over plain HTTP has no Web Locks. There, the tab whose claim still stands after a pause goes. */
async function withLease(tab: Tab, key: string, work: () => Promise<void>): Promise<void> {
  const owner = randomKey();
  const read = () => readJson<{ owner: string; untilMs: number }>(tab, key);
  const claim = () =>
    tab.localStorage.setItem(key, JSON.stringify({ owner, untilMs: Date.now() + LEASE_MS }));
  do {
    if ((read()?.untilMs ?? 0) < Date.now()) claim();
    await pause(SETTLE_MS);
  } while (read()?.owner !== owner);
  const renewal = setInterval(claim, LEASE_MS / 4);
  try {
    await work();
  } finally {
    clearInterval(renewal);
    tab.localStorage.removeItem(key);
  }
}

function readJson<Value>(tab: Tab, key: string): Value | null {
  try {
    return JSON.parse(tab.localStorage.getItem(key) ?? 'null') as Value | null;
  } catch {
    return null;
  }
}
