import {
  type FeedEvents,
  type LoggedEvent,
  type PlayerEvents,
  ROUTES,
  STREAMS,
  type Table,
  type TableEvents,
} from './api.generated.js';
import { type EventOf, streamEvents, type StreamOptions } from './event-stream.js';
import { type EventFilters, followEvents, type FollowOptions } from './follow-events.js';
import { followTable } from './follow-table.js';
import { type HttpRequest, requestFor, type Route } from './http-request.js';
import { Login, type SessionListener, type Tokens } from './login.js';
import type * as Api from './operations.js';
import { isProblem } from './problem.js';
import { randomKey } from './random-key.js';
import { memoryStore, type SessionStore, type StoredSession } from './session-store.js';
import { type Reply, Transport, type TransportOptions } from './transport.js';

const MAX_PAGE_ITEMS = 100;
/** Their answers are sessions, which the client keeps. */
const LOGINS: Api.Operation[] = ['logIn', 'logInAsGuest', 'logInWithOidc', 'refreshSession'];

export type PlayerEvent = EventOf<PlayerEvents>;
export type FeedEvent = EventOf<FeedEvents>;

export interface ClientOptions extends TransportOptions {
  /** An admin's, a referee's or a scorer's key. Without one, the client acts for the player who logs in. */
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

class Client {
  readonly #transport: Transport;
  readonly #login: Login;

  constructor(private readonly options: ClientOptions) {
    this.#transport = new Transport(options);
    // No caller's signal reaches a refresh: to abandon one would lose the only copy of the new token.
    this.#login = new Login(options.store ?? memoryStore(), async (refreshToken) => {
      const { data } = await this.#transport.exchange(requestFor(ROUTES.refreshSession, { refreshToken }));
      return data as Tokens;
    });
  }

  /** Calls an operation, and gives the status and headers with its answer. */
  async request<Name extends Api.Operation>(
    name: Name,
    ...[input, options]: Api.Arguments<Name>
  ): Promise<Reply<Api.Answer<Name>>> {
    const reply = await (name === 'logOut' ? this.#logOut(options) : this.#call(name, input, options));
    if (!this.options.key) {
      if (LOGINS.includes(name)) await this.#login.replace(reply.data as Tokens);
      if (name === 'updateMe' || name === 'setCredentials')
        await this.#login.rename(reply.data as Partial<Tokens['player']>);
      if (name === 'deleteMe') await this.#login.replace(null);
    }
    if (reply.pending) this.options.onPending?.(name);
    return reply as Reply<Api.Answer<Name>>;
  }

  /** Every item of a list. A page is fetched only when it is reached. */
  async *each<Name extends Api.PagedOperation>(
    name: Name,
    ...[input, options]: Api.Arguments<Name>
  ): AsyncGenerator<Api.Item<Name>, void> {
    let query: object = { limit: MAX_PAGE_ITEMS, ...input };
    for (;;) {
      const page = (await this.#call(name, query, options)).data as Api.Answer<Name>;
      yield* page.items;
      if (page.nextCursor === null) return;
      query = { ...query, around: undefined, cursor: page.nextCursor };
    }
  }

  /** A board or a history as CSV: all of it, unless the input asks for a page. */
  async csv<Name extends Api.CsvOperation>(name: Name, ...[input, options]: Api.Arguments<Name>) {
    const { data, headers } = await this.#call(name, input, options, 'text/csv');
    return { text: data as string, nextCursor: headers.get('x-next-cursor') };
  }

  /** The player's pushes. Each connection opens with `state`, which stands in for whatever was missed. */
  myEvents(options: StreamOptions = {}): AsyncGenerator<PlayerEvent, void> {
    return this.#stream<PlayerEvents>(STREAMS.streamMyEvents, options);
  }

  /** A hosted match's table as your side or a spectator sees it: now, and after each change until the match ends. */
  followTable(matchId: string, options: StreamOptions = {}): AsyncGenerator<Table, void> {
    const once = { signal: options.signal, retries: 0 };
    return followTable(
      {
        read: async () => (await this.request('getTable', { id: matchId }, once)).data,
        myEvents: () => this.myEvents(options),
        watch: (version) =>
          this.#stream<TableEvents>(
            STREAMS.streamTable,
            { ...options, lastEventId: String(version) },
            { id: matchId },
          ),
      },
      options,
    );
  }

  /** Every change to every match, in order, with none missed across lost connections. It needs a key. */
  feed(options: FeedOptions = {}): AsyncGenerator<FeedEvent, void> {
    return this.#stream<FeedEvents>(STREAMS.streamFeed, options);
  }

  /** The logs' new events, oldest first, with none missed or repeated across outages. It needs the admin key. */
  followEvents(filters: EventFilters = {}, options: FollowOptions = {}): AsyncGenerator<LoggedEvent, void> {
    const once = { signal: options.signal, retries: 0 };
    return followEvents(
      async (query) => (await this.request('listEvents', query, once)).data,
      filters,
      options,
    );
  }

  /** The stored login, if any. */
  session(): Promise<StoredSession | null> {
    return this.#login.current();
  }

  /** An access token to show a game server, renewed if it was about to expire. */
  async accessToken(): Promise<string | undefined> {
    return (await this.#login.fresh())?.accessToken;
  }

  /** Tells of each login, refresh and end of a login, another tab's too, until the returned function is called. */
  onSession(listener: SessionListener): () => void {
    return this.#login.watch(listener);
  }

  async #call(name: Api.Operation, input?: object, options: Api.CallOptions = {}, accept?: string) {
    const route: Route = ROUTES[name];
    const request = withHeaders(requestFor(route, input), {
      accept,
      prefer: options.respondAsync ? 'respond-async' : undefined,
      'idempotency-key': route.method === 'GET' ? undefined : (options.idempotencyKey ?? randomKey()),
    });
    return this.#authorized(route, request, (signed) => this.#transport.exchange(signed, options));
  }

  /** Forgets the tokens whatever Duelog answers. A login that has ended already is no failure. */
  async #logOut(options?: Api.CallOptions): Promise<Reply<unknown>> {
    try {
      return await this.#call('logOut', {}, options);
    } catch (error) {
      if (!isProblem(error, 'unauthenticated', 'banned')) throw error;
      return { data: null, status: error.status, headers: new Headers(), pending: false };
    } finally {
      await this.#login.replace(null);
    }
  }

  #stream<Events>(route: Route, { game, lastEventId, ...options }: FeedOptions, params = {}) {
    const open = (id: string | undefined, signal: AbortSignal) => {
      const request = withHeaders(requestFor(route, { ...params, game }), { 'last-event-id': id });
      return this.#authorized(route, request, (signed) => this.#transport.open(signed, signal));
    };
    return streamEvents<Events>({ open, lost: this.#transport.lost, lastEventId }, options);
  }

  #authorized<T>(route: Route, request: HttpRequest, send: (request: HttpRequest) => Promise<T>): Promise<T> {
    const sendWith = (secret?: string) =>
      send(withHeaders(request, { authorization: secret && `Bearer ${secret}` }));
    return route.player && !this.options.key ? this.#login.authorize(sendWith) : sendWith(this.options.key);
  }
}

function withHeaders(request: HttpRequest, headers: HttpRequest['headers']): HttpRequest {
  return { ...request, headers: { ...request.headers, ...headers } };
}

export type Duelog = Client & Api.Methods;

export function createClient(options: ClientOptions = {}): Duelog {
  const client = new Client(options);
  const methods = (Object.keys(ROUTES) as Api.Operation[]).map((name) => [
    name,
    async (...call: Api.Arguments<typeof name>) => (await client.request(name, ...call)).data,
  ]);
  return Object.assign(client, Object.fromEntries(methods) as Api.Methods);
}
