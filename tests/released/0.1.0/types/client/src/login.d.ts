import type { Operations } from './api.generated.js';
import { type SessionStore, type StoredSession } from './session-store.js';
export type Tokens = Operations['logIn']['answer'];
export type SessionListener = (session: StoredSession | null) => void;
/** A player's login. A refresh token that is used twice ends it, so each is traded once, under the store's lock. */
export declare class Login {
    #private;
    private readonly store;
    private readonly trade;
    constructor(store: SessionStore, trade: (refreshToken: string) => Promise<Tokens>);
    current(): Promise<StoredSession | null>;
    fresh(): Promise<StoredSession | null>;
    /** Sends with the access token, if there is a login, and once more with a new one if that is refused. */
    authorize<T>(send: (accessToken?: string) => Promise<T>): Promise<T>;
    /** Takes the lock, or a refresh that is under way would put the old login back. */
    replace(tokens: Tokens | null): Promise<void>;
    watch(listener: SessionListener): () => void;
}
