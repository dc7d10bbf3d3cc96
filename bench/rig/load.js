import assert from 'node:assert/strict';
import autocannon from 'autocannon';
import { median } from './statistics.js';

const REQUEST_TIMEOUT_SECONDS = 30;
const FINISH_CHECK_MS = 20;

/**
 * Each client posts its own request `each` times, one after the other. No request is cut off at the end, so
 * `acknowledged` is exactly what the system must have stored. Only a 201 counts towards the rate.
 */
export async function post(url, clients, each) {
  const timesMs = [];
  const statuses = {};
  const unassigned = [...clients];
  let endMs;
  const startMs = performance.now();
  const run = autocannon({
    url,
    method: 'POST',
    connections: clients.length,
    amount: clients.length * each,
    timeout: REQUEST_TIMEOUT_SECONDS,
    sampleInt: FINISH_CHECK_MS,
    bailout: 1,
    setupClient(connection) {
      const { token, body } = unassigned.pop();
      const headers = {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      };
      connection.setHeadersAndBody(headers, JSON.stringify(body));
    },
  });
  run.on('response', (_connection, status, _bytes, timeMs) => {
    statuses[status] = (statuses[status] ?? 0) + 1;
    timesMs.push(timeMs);
    endMs = performance.now();
  });
  await run;

  const { 201: created = 0, 202: accepted = 0 } = statuses;
  const acknowledged = created + accepted;
  assert.equal(acknowledged, clients.length * each, `${url} answered ${JSON.stringify(statuses)}.`);
  const seconds = (endMs - startMs) / 1_000;
  return { acknowledged, accepted, seconds, perSecond: created / seconds, medianMs: median(timesMs) };
}

/** Makes runs of about a given length, by sizing each from the pace of the one before. */
export function pacedLoad(url, clients) {
  let eachPerSecond = 0;
  return async (seconds) => {
    const each = Math.max(Math.round(eachPerSecond * seconds), 1);
    const result = await post(url, clients, each);
    eachPerSecond = each / result.seconds;
    return result;
  };
}

/** Short runs, until the compiler and the caches have had their time and the pace is known. */
export async function warmUp(seconds, run) {
  const endMs = performance.now() + seconds * 1_000;
  do await run(seconds / 4);
  while (performance.now() < endMs);
}
