import { randomUUID } from 'node:crypto';
import { Agent, type IncomingMessage, request as send } from 'node:http';
import { text } from 'node:stream/consumers';
import { waitUntil } from '@duelog/local-stack';

const REQUEST_TIMEOUT_MS = 60_000;

export type Api = ReturnType<typeof apiAt>;

interface Parts {
  token?: string;
  body?: object;
  key?: string;
}

/** A plain client for setting up, checking and timing single requests. Any answer but a 2xx throws. */
export function apiAt(url: string) {
  const agent = new Agent({ keepAlive: true });

  async function call<Answer>(method: string, path: string, { token, body, key }: Parts) {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(key && { 'idempotency-key': key }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const request = send(`${url}/api${path}`, { method, headers, agent }, resolve);
      request.setTimeout(REQUEST_TIMEOUT_MS, () => request.destroy(new Error(`${path} timed out.`)));
      request.on('error', reject).end(body && JSON.stringify(body));
    });
    const answer = await text(response);
    const { statusCode = 0 } = response;
    if (statusCode >= 300)
      throw Object.assign(new Error(`${method} ${path}: ${statusCode} ${answer}`), { statusCode });
    return (answer && JSON.parse(answer)) as Answer;
  }

  /** For setting up, which must survive a missed deadline on a busy machine. */
  function postPatiently<Answer>(path: string, body: object, token?: string) {
    const key = randomUUID();
    const attempt = () =>
      call<Answer>('POST', path, { body, key, token }).catch((error: Error & { statusCode?: number }) =>
        error.statusCode === 503 ? undefined : Promise.reject(error),
      );
    return waitUntil(`POST ${path}`, REQUEST_TIMEOUT_MS, attempt);
  }

  return {
    postPatiently,
    get: <Answer>(path: string, token?: string) => call<Answer>('GET', path, { token }),
    post: <Answer>(path: string, body?: object, token?: string) =>
      call<Answer>('POST', path, { token, body }),
    put: <Answer>(path: string, body?: object, token?: string) => call<Answer>('PUT', path, { token, body }),
  };
}
