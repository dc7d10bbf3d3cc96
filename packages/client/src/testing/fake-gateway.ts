// Stands in for the network, so that tests can script failures and run on a fake clock.

export const json = (body, status = 200, headers = {}) =>
  new Response(JSON.stringify(body), { status, headers: { 'content-type': 'application/json', ...headers } });

export const problem = (status, code, retryAfterSeconds?) =>
  json(
    { status, code, detail: code },
    status,
    retryAfterSeconds && { 'retry-after': `${retryAfterSeconds}` },
  );

export const tokens = (name) => ({
  accessToken: `access-${name}`,
  refreshToken: `refresh-${name}`,
  expiresIn: 900,
  player: { id: 'ada', nickname: 'Ada' },
});

export const storedSession = (name, lifeMs = 900_000) => ({
  ...tokens(name),
  expiresAtMs: Date.now() + lifeMs,
});

/** `answer` gives a Response, an Error for a failed connection, or the script of an event stream. */
export function fakeGateway(answer) {
  const requests = [];
  async function fetch(url, { method, headers, body, signal }) {
    signal.throwIfAborted();
    const request = { url, method, headers, body: body && JSON.parse(body), atMs: Date.now() };
    requests.push(request);
    const aborted = new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    const given = await Promise.race([answer(request), aborted]);
    if (given instanceof Response) return given;
    if (given instanceof Error) throw given;
    return eventStream(given, aborted);
  }
  return { fetch, requests };
}

function eventStream({ sends, opensAt = '0', everyMs = 1, hangs = false }, aborted) {
  const chunks = [...sends];
  const body = new ReadableStream({
    async pull(controller) {
      if (chunks.length === 0) return hangs ? aborted : controller.close();
      await Promise.race([new Promise((resolve) => setTimeout(resolve, everyMs)), aborted]);
      controller.enqueue(new TextEncoder().encode(chunks.shift()));
    },
  });
  return new Response(body, { headers: { 'content-type': 'text/event-stream', 'last-event-id': opensAt } });
}
