import type { Seating } from './tournament.js';

export function roundsPerCycle(players: number): number {
  return players % 2 === 0 ? players - 1 : players;
}

/** One round of the Berger table, with the bye last. The second cycle repeats the first with the sides swapped. */
export function bergerRound(seeds: string[], round: number): Seating[] {
  // All but the last number stand in a circle. With an odd field, the last number is the bye.
  const circle = roundsPerCycle(seeds.length);
  const step = (round - 1) % circle;
  const pivot = (step * (circle + 1)) / 2;
  const at = (offset: number) => seeds[(pivot + offset + circle) % circle]!;
  const last = seeds[circle];

  const boards = Array.from(
    { length: (circle - 1) / 2 },
    (_, index) => [at(index + 1), at(-index - 1)] as const,
  );
  if (last) boards.unshift(step % 2 === 0 ? [at(0), last] : [last, at(0)]);
  const seatings = boards.map(([one, other]): Seating => (round > circle ? [other, one] : [one, other]));
  return last ? seatings : [...seatings, [at(0), null]];
}
