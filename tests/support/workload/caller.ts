import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Random } from '@duelog/game-kit';

const REQUEST_TIMEOUT_MS = 12_000;
const RETRY_PAUSE_MS = 150;
const GIVE_UP_MS = 180_000;
/** One command in this many is sent again after it succeeded, as if its answer had been lost. */
const REPEAT_ONE_IN = 8;

export class Tally {
  /** Commands that were answered with success. Each counts once, however often it was sent. */
  acknowledged = 0;
  /** Of those, the ones that were first answered 202. */
  accepted = 0;
  /** Requests that met a 503, a broken connection or silence, and were sent again. */
  retried = 0;
  /** Reads that had to show a command's effects at the first try. */
  readBack = 0;
}

/** A careful client: it moves from gateway to gateway, and repeats a request until it knows the outcome. */
export class Caller {
  private turn = 0;
  private lastAnswer?: object;

  constructor(
    private readonly urls: string[],
    private readonly random: Random,
    readonly tally: Tally,
    private readonly abandoned: AbortSignal,
  ) {}

  /** One try. Gives undefined if the outcome is unknown. */
  async attempt(token: string | undefined, request: string, body?: unknown, key?: string) {
    const [method, path] = request.split(' ');
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
      ...(key && { 'idempotency-key': key }),
    };
    const url = `${this.urls[this.turn++ % this.urls.length]}/api${path}`;
    const answer = await fetch(url, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => undefined);
    this.lastAnswer = answer;
    if (answer && answer.status !== 503)
      return { status: answer.status, body: answer.text && JSON.parse(answer.text) };
    this.tally.retried++;
    return undefined;
  }

  /** Asks until it gets something truthy. */
  async until<Result>(what: string, ask: () => Promise<Result>): Promise<Result> {
    for (const deadlineMs = Date.now() + GIVE_UP_MS; Date.now() < deadlineMs; await delay(RETRY_PAUSE_MS)) {
      this.abandoned.throwIfAborted();
      const result = await ask();
      if (result) return result;
    }
    assert.fail(`Gave up on ${what}. The last answer was ${JSON.stringify(this.lastAnswer)?.slice(0, 400)}.`);
  }

  /** The first answer that is not a 503. */
  ask(token: string | undefined, request: string, body?: unknown, key?: string) {
    return this.until(request, () => this.attempt(token, request, body, key));
  }

  async read(token: string | undefined, path: string) {
    const { status, body } = await this.ask(token, `GET ${path}`);
    assert.equal(status, 200, `GET ${path} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  /** Waits until a rebuild is done. */
  async rebuilt(adminKey: string, id: string): Promise<void> {
    await this.until(
      `rebuild ${id}`,
      async () => (await this.read(adminKey, `/admin/rebuilds/${id}`)).status === 'done',
    );
  }

  async readAll(token: string | undefined, path: string) {
    const pages = [await this.read(token, `${path}?limit=100`)];
    while (pages.at(-1).nextCursor)
      pages.push(await this.read(token, `${path}?limit=100&cursor=${pages.at(-1).nextCursor}`));
    return pages.flatMap(({ items }) => items);
  }

  /** Sends a command under one key until it is refused, or its effects show everywhere. Gives the last answer. */
  async send(token: string | undefined, request: string, body?: unknown, { endsWith202 = false } = {}) {
    const key = randomUUID();
    let repeats = Number(this.random.chance(1, REPEAT_ONE_IN));
    let first;
    return this.until(request, async () => {
      const answer = await this.attempt(token, request, body, key);
      if (!answer) return undefined;
      if (answer.status >= 300) {
        assert(!first, `${request} was acknowledged, and its retry refused: ${JSON.stringify(answer.body)}`);
        return answer;
      }
      if (!first) {
        this.tally.acknowledged++;
        this.tally.accepted += Number(answer.status === 202 && !endsWith202);
      }
      first ??= answer;
      assert.equal(answer.body.id, first.body.id, `${request} acted again when it was retried.`);
      return (answer.status !== 202 || endsWith202) && repeats-- === 0 ? answer : undefined;
    });
  }

  /** `send`, for a command that nothing should refuse. Gives the answer's body. */
  async command(
    token: string | undefined,
    request: string,
    body?: unknown,
    options?: { endsWith202: boolean },
  ) {
    const answer = await this.send(token, request, body, options);
    assert(answer.status < 300, `${request} gave ${answer.status}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
}
