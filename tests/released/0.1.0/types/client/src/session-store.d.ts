import type { Ref } from './api.generated.js';
export interface StoredSession {
    accessToken: string;
    refreshToken: string;
    /** When the access token expires, by this machine's clock. */
    expiresAtMs: number;
    player: Ref;
}
/** Where a client keeps its player's tokens. Several clients may share one. */
export interface SessionStore {
    get(): StoredSession | null | Promise<StoredSession | null>;
    set(session: StoredSession | null): void | Promise<void>;
    /** Runs the work while no other process does. A store that processes share needs it. */
    lock?<T>(work: () => Promise<T>): Promise<T>;
    /** Tells of changes that other processes make, until the returned function is called. */
    watch?(listener: () => void): () => void;
}
export declare function memoryStore(session?: StoredSession | null): SessionStore;
/** Runs the work while no other client of the store does, in this process or another. */
export declare function exclusively<T>(store: SessionStore, work: () => Promise<T>): Promise<T>;
