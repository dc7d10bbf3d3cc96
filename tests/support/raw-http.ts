import { waitUntil } from '@duelog/local-stack';
import { createParser } from 'eventsource-parser';
import { PASSWORD, uniqueName, WAIT_TIMEOUT_MS } from './api.js';

export interface RawRequest {
  /** A token or a key. */
  as?: string;
  /** Text and bytes are sent as they are, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** The API with nothing in between, for tests of HTTP itself: statuses, headers, bad input and streams. */
export function rawHttp(url: string) {
  function request(route: string, { as, body, headers }: RawRequest = {}, signal?: AbortSignal) {
    const [method, path] = route.split(' ');
    return fetch(`${url}/api${path}`, {
      method,
      signal,
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
      headers: {
        ...(as && { authorization: `Bearer ${as}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
  }

  async function send(route: string, options?: RawRequest) {
    const response = await request(route, options);
    const { status, headers } = response;
    const text = await response.text();
    const isJson = text !== '' && /json/.test(headers.get('content-type') ?? '');
    return { status, headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  /** For a test's set-up: gives the body, and fails on a problem. */
  async function must(route: string, as?: string, body?: unknown) {
    const answer = await send(route, { as, body });
    if (answer.status >= 300) throw new Error(`${route} gave ${answer.status}: ${answer.text}`);
    return answer.body;
  }

  async function logIn(nickname: string): Promise<string> {
    return (await must('POST /sessions', undefined, { nickname, password: PASSWORD })).accessToken;
  }

  async function newPlayer(name?: string) {
    const nickname = uniqueName(name);
    const { id } = await must('POST /players', undefined, { nickname, password: PASSWORD });
    return { id, nickname, token: await logIn(nickname) };
  }

  async function listen(path: string, options?: RawRequest) {
    const closing = new AbortController();
    const response = await request(`GET ${path}`, options, closing.signal);
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    const events = [];
    const parser = createParser({
      onEvent: ({ id, event, data }) => events.push({ id, event, data: JSON.parse(data) }),
    });
    let text = '';
    let isOver = false;
    void (async () => {
      for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
        text += chunk;
        parser.feed(chunk);
      }
    })()
      .catch(() => undefined)
      .finally(() => (isOver = true));
    return {
      headers: response.headers,
      events,
      text: () => text,
      /** The first event of this name, and with this id in its data if one is given. */
      heard: (name: string, id?: string) =>
        waitUntil(name, WAIT_TIMEOUT_MS, () =>
          events.find(({ event, data }) => event === name && (id === undefined || data.id === id)),
        ),
      ended: () => waitUntil('the end of the stream', WAIT_TIMEOUT_MS, () => isOver),
      close: () => closing.abort(),
    };
  }

  return { request, send, must, logIn, newPlayer, listen };
}
