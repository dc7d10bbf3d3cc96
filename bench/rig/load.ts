import assert from 'node:assert/strict';
import autocannon, { type Request } from 'autocannon';
import { median } from './statistics.js';

const REQUEST_TIMEOUT_SECONDS = 30;
const FINISH_CHECK_MS = 20;

export interface Client {
  token?: string;
  body: object;
}

export const bearing = (token?: string): Record<string, string> =>
  token ? { authorization: `Bearer ${token}` } : {};

/** Each connection sends its own requests, one after the other and round and round. */
async function send(url: string, lists: Request[][], extent: { amount: number } | { duration: number }) {
  const timesMs: number[] = [];
  const statuses: Record<number, number> = {};
  const unassigned = [...lists];
  const run = autocannon({
    url,
    connections: lists.length,
    ...extent,
    timeout: REQUEST_TIMEOUT_SECONDS,
    sampleInt: FINISH_CHECK_MS,
    bailout: 1,
    setupClient: (connection) => connection.setRequests(unassigned.pop()!),
  });
  const startMs = performance.now();
  let endMs = startMs;
  run.on('response', (_connection, status, _bytes, timeMs) => {
    statuses[status] = (statuses[status] ?? 0) + 1;
    timesMs.push(timeMs);
    endMs = performance.now();
  });
  assert.equal((await run).errors, 0, `A connection to ${url} failed.`);
  return { statuses, timesMs, seconds: (endMs - startMs) / 1_000 };
}

/**
 * Each client posts its own request `each` times. No request is cut off at the end, so `acknowledged` is exactly
 * what the system must have stored. Only a 201 counts towards the rate.
 */
async function post(url: string, clients: Client[], each: number) {
  const lists = clients.map(({ token, body }) => [
    {
      method: 'POST',
      path: new URL(url).pathname,
      headers: { 'content-type': 'application/json', ...bearing(token) },
      body: JSON.stringify(body),
    },
  ]);
  const { statuses, timesMs, seconds } = await send(url, lists, { amount: clients.length * each });
  const { 201: created = 0, 202: accepted = 0 } = statuses;
  const acknowledged = created + accepted;
  assert.equal(acknowledged, clients.length * each, `${url} answered ${JSON.stringify(statuses)}.`);
  return { acknowledged, accepted, seconds, perSecond: created / seconds, medianMs: median(timesMs) };
}

/** Makes runs of about a given length, by sizing each from the pace of the one before. */
export function pacedLoad(url: string, clients: Client[]) {
  let eachPerSecond = 0;
  return async (seconds: number) => {
    const each = Math.max(Math.round(eachPerSecond * seconds), 1);
    const result = await post(url, clients, each);
    eachPerSecond = each / result.seconds;
    return result;
  };
}

/** Makes runs in which the requests are dealt out among the clients. Each run goes on where the last has stopped. */
export function readLoad(url: string, requests: Request[], clients: number) {
  let asked = 0;
  return async (duration: number) => {
    const lists = Array.from({ length: clients }, (_, client) =>
      Array.from(
        { length: Math.ceil(requests.length / clients) },
        (_, turn) => requests[(asked + turn * clients + client) % requests.length]!,
      ),
    );
    const { statuses, timesMs, seconds } = await send(url, lists, { duration });
    assert.equal(statuses[200] ?? 0, timesMs.length, `${url} answered ${JSON.stringify(statuses)}.`);
    asked += timesMs.length;
    return { acknowledged: timesMs.length, perSecond: timesMs.length / Math.max(seconds, duration) };
  };
}

/** Short runs, until the compiler and the caches have had their time and the pace is known. */
export async function warmUp(seconds: number, run: (seconds: number) => Promise<unknown>) {
  const endMs = performance.now() + seconds * 1_000;
  do await run(seconds / 4);
  while (performance.now() < endMs);
}
