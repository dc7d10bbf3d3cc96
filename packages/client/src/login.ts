import type { Operations } from './api.generated.js';
import { type DuelogError, isProblem } from './problem.js';
import { exclusively, type SessionStore, type StoredSession } from './session-store.js';

/** A token is renewed this long before it expires, so that it does not expire on its way. */
const EXPIRY_MARGIN_MS = 30_000;

export type Tokens = Operations['logIn']['answer'];
/** `refusal` is given when Duelog has ended the login, and says why. */
export type SessionListener = (session: StoredSession | null, refusal?: DuelogError) => void;

/** A player's login. A refresh token that is used twice ends it, so each is traded once, under the store's lock. */
export class Login {
  readonly #listeners = new Set<SessionListener>();
  #renewal: Promise<StoredSession | null> | undefined;

  constructor(
    private readonly store: SessionStore,
    private readonly trade: (refreshToken: string) => Promise<Tokens>,
  ) {}

  async current(): Promise<StoredSession | null> {
    return this.store.get();
  }

  async fresh(): Promise<StoredSession | null> {
    const session = await this.store.get();
    return session && session.expiresAtMs - EXPIRY_MARGIN_MS < Date.now() ? this.#renew(session) : session;
  }

  /** Sends with the access token, if there is a login, and once more with a new one if that is refused. */
  async authorize<T>(send: (accessToken?: string) => Promise<T>): Promise<T> {
    const session = await this.fresh();
    try {
      return await send(session?.accessToken);
    } catch (error) {
      if (!session || !isProblem(error, 'unauthenticated', 'banned')) throw error;
      const renewed = await this.#renew(session);
      // Another tab may have logged in as somebody else, for whom this request was not meant.
      if (renewed?.player.id !== session.player.id) throw error;
      return send(renewed.accessToken);
    }
  }

  /** Takes the lock, or a refresh that is under way would put the old login back. */
  async replace(tokens: Tokens | null): Promise<void> {
    await exclusively(this.store, () => this.#keep(tokens));
  }

  async rename({ id, nickname }: Partial<Tokens['player']>): Promise<void> {
    await exclusively(this.store, async () => {
      const session = await this.store.get();
      if (!session || session.player.id !== id || !nickname || session.player.nickname === nickname) return;
      await this.#store({ ...session, player: { id, nickname } });
    });
  }

  watch(listener: SessionListener): () => void {
    this.#listeners.add(listener);
    const unwatch = this.store.watch?.(() => void this.current().then(listener));
    return () => {
      this.#listeners.delete(listener);
      unwatch?.();
    };
  }

  #renew(stale: StoredSession): Promise<StoredSession | null> {
    return (this.#renewal ??= exclusively(this.store, async () => {
      const session = await this.store.get();
      if (session?.refreshToken !== stale.refreshToken) return session;
      return this.trade(session.refreshToken).then(
        (tokens) => this.#keep(tokens),
        (error: unknown) => {
          if (isProblem(error, 'unauthenticated', 'banned')) return this.#keep(null, error);
          throw error;
        },
      );
    }).finally(() => (this.#renewal = undefined)));
  }

  #keep(tokens: Tokens | null, refusal?: DuelogError): Promise<StoredSession | null> {
    const session = tokens && {
      accessToken: tokens.accessToken,
      refreshToken: tokens.refreshToken,
      expiresAtMs: Date.now() + tokens.expiresIn * 1_000,
      player: { id: tokens.player.id, nickname: tokens.player.nickname },
    };
    return this.#store(session, refusal);
  }

  async #store(session: StoredSession | null, refusal?: DuelogError): Promise<StoredSession | null> {
    await this.store.set(session);
    for (const listener of this.#listeners) listener(session, refusal);
    return session;
  }
}
