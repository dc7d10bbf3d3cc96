import assert from 'node:assert/strict';
import { v7 as uuid } from 'uuid';
import { canPair, pairTickets } from '../rig/product.js';
import { timeRound } from '../rig/queue.js';
import { count, figure, interleave, medianTimeMs, sum } from '../rig/statistics.js';

const LONGEST_WAIT_MS = 10_000;
const QUEUES = 15;

export const rows = ['pairing'];

export async function measure(rig) {
  const { tickets, rounds } = rig.size;
  async function growthOf(measure, contenderFor) {
    const contenders = { few: contenderFor(tickets.few), many: contenderFor(tickets.many) };
    await interleave(1, contenders);
    const timesMs = await interleave(rounds, contenders);
    return figure(`${measure} ${count(tickets.many)} tickets`, 'ms', timesMs.many, {
      baseline: { name: `${count(tickets.few)} tickets`, values: timesMs.few },
      atMost: 15,
    });
  }
  const wholeRound = (size) => () => rig.scope(() => timeRound(rig, queueOf(size, Date.now())));
  return {
    pairing: [
      await growthOf('One pairing round of', wholeRound),
      await growthOf('Only choosing the pairs among', choicesOf),
    ],
  };
}

/** A bell curve around 1500, with a deviation of 200. */
const drawRating = () => Math.round(300 + 200 * sum(Array.from({ length: 12 }, Math.random)));

/** Oldest first, as the queue reads them. */
function queueOf(size, nowMs) {
  return Array.from({ length: size }, (_, index) => ({
    id: uuid(),
    rating: drawRating(),
    sinceMs: nowMs - Math.floor(LONGEST_WAIT_MS * (1 - index / size)),
  }));
}

function choicesOf(size) {
  const nowMs = Date.now();
  const queues = Array.from({ length: QUEUES }, () => queueOf(size, nowMs));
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
