import assert from 'node:assert/strict';
import { v7 as uuid } from 'uuid';
import { canPair, pairTickets } from '../rig/product.js';
import { count, figure, interleave, medianTimeMs, sum } from '../rig/statistics.js';

const LONGEST_WAIT_MS = 10_000;
const QUEUES = 15;

export const rows = ['pairing'];

export async function measure({ size: { tickets, rounds } }) {
  const contenders = { few: roundsOf(tickets.few), many: roundsOf(tickets.many) };
  await interleave(1, contenders);
  const timesMs = await interleave(rounds, contenders);
  const pairing = figure(`Choosing the pairs among ${count(tickets.many)} tickets`, 'ms', timesMs.many, {
    baseline: { name: `among ${count(tickets.few)}`, values: timesMs.few },
    atMost: 15,
  });
  return { pairing: [pairing] };
}

/** A bell curve around 1500, with a deviation of 200. */
const drawRating = () => Math.round(300 + 200 * sum(Array.from({ length: 12 }, Math.random)));

function roundsOf(size) {
  const nowMs = Date.now();
  // Oldest first, as the queue reads them.
  const queue = () =>
    Array.from({ length: size }, (_, index) => ({
      id: uuid(),
      rating: drawRating(),
      sinceMs: nowMs - Math.floor(LONGEST_WAIT_MS * (1 - index / size)),
    }));
  const queues = Array.from({ length: QUEUES }, queue);
  return async () => {
    const pairings = [];
    const medianMs = await medianTimeMs(queues.length, (sample) =>
      pairings.push(pairTickets(queues[sample], nowMs)),
    );
    for (const pairs of pairings) {
      assert.equal(new Set(pairs.flat()).size, pairs.length * 2);
      assert.ok(pairs.length > size * 0.4 && pairs.every(([a, b]) => canPair(a, b, nowMs)));
    }
    return medianMs;
  };
}
