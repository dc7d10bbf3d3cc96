import { type FeedEvents, type PlayerEvents } from './api.generated.js';
import { type EventOf, type StreamOptions } from './event-stream.js';
import { type SessionListener } from './login.js';
import type * as Api from './operations.js';
import { type SessionStore, type StoredSession } from './session-store.js';
import { type Reply, type TransportOptions } from './transport.js';
export type PlayerEvent = EventOf<PlayerEvents>;
export type FeedEvent = EventOf<FeedEvents>;
export interface ClientOptions extends TransportOptions {
    /** The referee key or the admin key. Without one, the client acts for the player who logs in. */
    key?: string;
    /** Where that player's tokens are kept. Default: in memory. */
    store?: SessionStore;
    /** Called when a command answers 202: it is safe, but its effects may not show everywhere yet. */
    onPending?: (operation: Api.Operation) => void;
}
export interface FeedOptions extends StreamOptions {
    game?: string;
    /** Resumes after this event; `'0'` is the beginning. Default: from now on. */
    lastEventId?: string;
}
declare class Client {
    #private;
    private readonly options;
    constructor(options: ClientOptions);
    /** Calls an operation, and gives the status and headers with its answer. */
    request<Name extends Api.Operation>(name: Name, ...[input, options]: Api.Arguments<Name>): Promise<Reply<Api.Answer<Name>>>;
    /** Every item of a list. A page is fetched only when it is reached. */
    each<Name extends Api.PagedOperation>(name: Name, ...[input, options]: Api.Arguments<Name>): AsyncGenerator<Api.Item<Name>, void>;
    /** A board or a history as CSV: all of it, unless the input asks for a page. */
    csv<Name extends Api.CsvOperation>(name: Name, ...[input, options]: Api.Arguments<Name>): Promise<{
        text: string;
        nextCursor: string | null;
    }>;
    /** The player's pushes. Each connection opens with `state`, which stands in for whatever was missed. */
    myEvents(options?: StreamOptions): AsyncGenerator<PlayerEvent, void>;
    /** Every change to every match, in order, with none missed across lost connections. It needs a key. */
    feed(options?: FeedOptions): AsyncGenerator<FeedEvent, void>;
    /** The stored login, if any. */
    session(): Promise<StoredSession | null>;
    /** An access token to show a game server, renewed if it was about to expire. */
    accessToken(): Promise<string | undefined>;
    /** Tells of each login, refresh and end of a login, another tab's too, until the returned function is called. */
    onSession(listener: SessionListener): () => void;
}
export type Duelog = Client & Api.Methods;
export declare function createClient(options?: ClientOptions): Duelog;
export {};
