import { randomUUID } from 'node:crypto';
import { Agent, request as send } from 'node:http';
import { text } from 'node:stream/consumers';
import { waitUntil } from '@duelog/local-stack';

const REQUEST_TIMEOUT_MS = 60_000;

/** A plain client for setting up, checking and timing single requests. Any answer but a 2xx throws. */
export function apiAt(url) {
  const agent = new Agent({ keepAlive: true });

  async function call(method, path, { token, body, key } = {}) {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(key && { 'idempotency-key': key }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const response = await new Promise((resolve, reject) => {
      const request = send(`${url}/api${path}`, { method, headers, agent }, resolve);
      request.setTimeout(REQUEST_TIMEOUT_MS, () => request.destroy(new Error(`${path} timed out.`)));
      request.on('error', reject).end(body && JSON.stringify(body));
    });
    const answer = await text(response);
    const { statusCode } = response;
    if (statusCode >= 300)
      throw Object.assign(new Error(`${method} ${path}: ${statusCode} ${answer}`), { statusCode });
    return answer && JSON.parse(answer);
  }

  /** For setting up, which must survive a missed deadline on a busy machine. */
  function postPatiently(path, body) {
    const key = randomUUID();
    const attempt = () =>
      call('POST', path, { body, key }).catch((error) =>
        error.statusCode === 503 ? false : Promise.reject(error),
      );
    return waitUntil(`POST ${path}`, REQUEST_TIMEOUT_MS, attempt);
  }

  return {
    postPatiently,
    get: (path, token) => call('GET', path, { token }),
    post: (path, body, token) => call('POST', path, { token, body }),
    put: (path, body, token) => call('PUT', path, { token, body }),
  };
}
