import type { SessionStore } from './session-store.js';
/** Keeps the login in localStorage, shared by the tabs of one origin. Only one of them refreshes it. */
export declare function browserStore(key?: string): SessionStore;
