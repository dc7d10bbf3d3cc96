// Duelog as any HTTP client sees it. This shares no code with the product, so that it can catch its mistakes.
import { randomBytes, randomUUID } from 'node:crypto';
import { waitUntil } from '@duelog/local-stack';

export const PASSWORD = 'secret';
export const WAIT_TIMEOUT_MS = 90_000;

type Headers = Record<string, string>;

export const uniqueName = (prefix = 'p') => `${prefix}-${randomBytes(5).toString('hex')}`;

export const times = <Item>(count: number, make: (index: number) => Promise<Item>) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** How often each outcome occurred, as in `{ 201: 1, '409 player_busy': 19 }`. */
export function tally(answers: Answer[]) {
  const counts: Record<string, number> = {};
  for (const { outcome } of answers) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}

/** The body of an answer that must have this status. */
export async function bodyOf(answering: Promise<Answer>, status = 200) {
  const answer = await answering;
  if (answer.status === status) return answer.body;
  throw new Error(`${answer.request} gave ${answer.status}, not ${status}: ${JSON.stringify(answer.body)}`);
}

export const outcomeOf = async (answering: Promise<Answer>) => (await answering).outcome;

async function request(url: string, method: string, path: string, body: unknown, headers: Headers) {
  const response = await fetch(`${url}/api${path}`, {
    method,
    headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  const content = text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
  return {
    request: `${method} ${path}`,
    status: response.status,
    /** The status, and a problem's code: `201`, `409 player_busy`. */
    outcome: response.ok ? `${response.status}` : `${response.status} ${content.code}`,
    headers: response.headers,
    body: content,
  };
}

export type Answer = Awaited<ReturnType<typeof request>>;

/** One caller's requests. Paths are given without `/api`. */
export function client(url: string, token?: string) {
  const authorization = token && { authorization: `Bearer ${token}` };
  const send = (method: string, path: string, body?: unknown, headers?: Headers) =>
    request(url, method, path, body, { ...authorization, ...headers });
  const sender = (method: string) => (path: string, body?: unknown, headers?: Headers) =>
    send(method, path, body, headers);
  const get = (path: string, headers?: Headers) => send('GET', path, undefined, headers);
  /** The body of a GET that must succeed. */
  const read = (path: string) => bodyOf(get(path));

  return {
    send,
    get,
    post: sender('POST'),
    put: sender('PUT'),
    patch: sender('PATCH'),
    delete: sender('DELETE'),
    read,
    /** Every item of a list, following its cursors. */
    async readAll(path: string, limit = 100) {
      const first = `${path}${path.includes('?') ? '&' : '?'}limit=${limit}`;
      const pages = [await read(first)];
      while (pages.at(-1).nextCursor !== null) {
        pages.push(await read(`${first}&cursor=${encodeURIComponent(pages.at(-1).nextCursor)}`));
      }
      return pages.flatMap(({ items }) => items);
    },
    /** Polls for what a timer or a rebuild brings about. A command's own effects never need this. */
    async readUntil(path: string, isDone: (body: Answer['body']) => unknown) {
      let body;
      await waitUntil(`${path} to satisfy ${isDone}`, WAIT_TIMEOUT_MS, async () =>
        isDone((body = await read(path))),
      );
      return body;
    },
  };
}

/** Sends a fixture's command as a careful client does: a machine that stalls answers 202 or 503 at first. */
async function insist(send: ReturnType<typeof client>['post'], path: string, body: unknown, status = 201) {
  const key = { 'idempotency-key': uniqueName() };
  const settled = waitUntil(`${path} to answer ${status}`, WAIT_TIMEOUT_MS, async () => {
    const answer = await send(path, body, key);
    return ![202, 503].includes(answer.status) && answer;
  });
  return bodyOf(settled, status);
}

/** A stack's callers, and the fixtures that most tests begin with. */
export function connect({ url, adminKey, refereeKey }: Record<'url' | 'adminKey' | 'refereeKey', string>) {
  const anyone = client(url);
  const admin = client(url, adminKey);
  const referee = client(url, refereeKey);

  async function logIn(nickname: string, password = PASSWORD) {
    return playerIn(await insist(anyone.post, '/sessions', { nickname, password }));
  }

  function playerIn({ accessToken, refreshToken, player }) {
    const ref = { id: player.id, nickname: player.nickname };
    return { ...client(url, accessToken), ...ref, ref, accessToken, refreshToken };
  }

  /** A new player, logged in: their id, nickname, ref and tokens, and a client that calls as them. */
  async function player({ nickname = uniqueName(), ...rest }: Record<string, unknown> = {}) {
    const created = await insist(anyone.post, '/players', { nickname, password: PASSWORD, ...rest });
    return logIn(created.nickname);
  }

  /** A new player who never logs in. No password is hashed, so many are cheap. */
  const member = (nickname = uniqueName()) => insist(referee.post, '/players', { nickname });

  /** The referee starts a match between two players who are online. */
  const start = (first, second, game = 'classic') =>
    insist(referee.post, '/matches', { game, players: [first.id, second.id] });

  return {
    anyone,
    admin,
    referee,
    as: (token: string) => client(url, token),
    logIn,
    playerIn,
    /** A guest, logged in. */
    async guest(deviceSecret = randomUUID()) {
      return { ...playerIn(await insist(anyone.post, '/sessions/guest', { deviceSecret })), deviceSecret };
    },
    /** A new named key, and a client that calls with it. */
    async key(role: string, name = uniqueName(role)) {
      const made = await insist(admin.post, '/admin/keys', { name, role });
      return { ...client(url, made.key), ...made };
    },
    player,
    players: (count: number) => times(count, () => player()),
    member,
    members: (count: number) => times(count, () => member()),
    start,
    /** The referee starts a match and ends it. */
    async play(first, second, result = 1, game = 'classic') {
      const { id } = await start(first, second, game);
      return insist(referee.put, `/matches/${id}/result`, { result }, 200);
    },
    /** The referee records a finished match, for which nobody need be online. */
    record: (first, second, result = 1, game = 'classic', rest = {}) =>
      insist(referee.post, '/results', { game, players: [first.id, second.id], result, ...rest }),
    /** Waits for the rebuild that a command answered 202 with, and gives that answer's body. */
    async rebuilt(answering: Promise<Answer>) {
      const body = await bodyOf(answering, 202);
      const path = `/admin/rebuilds/${encodeURIComponent(body.rebuildId ?? body.id)}`;
      const rebuild = await admin.readUntil(path, ({ status }) => status !== 'running');
      if (rebuild.status !== 'done') throw new Error(`The rebuild failed: ${JSON.stringify(rebuild)}`);
      return body;
    },
  };
}

export type Api = ReturnType<typeof connect>;
export type Player = Awaited<ReturnType<Api['player']>>;
