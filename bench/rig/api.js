import { Agent, request as send } from 'node:http';
import { text } from 'node:stream/consumers';

const REQUEST_TIMEOUT_MS = 60_000;

/** A plain client for setting up, checking and timing single requests. Any answer but a 2xx throws. */
export function apiAt(url) {
  const agent = new Agent({ keepAlive: true });

  async function call(method, path, { token, body } = {}) {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const response = await new Promise((resolve, reject) => {
      const request = send(`${url}/api${path}`, { method, headers, agent }, resolve);
      request.setTimeout(REQUEST_TIMEOUT_MS, () => request.destroy(new Error(`${path} timed out.`)));
      request.on('error', reject).end(body && JSON.stringify(body));
    });
    const answer = await text(response);
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${response.statusCode} ${answer}`);
    return answer && JSON.parse(answer);
  }

  return {
    get: (path, token) => call('GET', path, { token }),
    post: (path, body, token) => call('POST', path, { token, body }),
  };
}
