import { defineView, type ViewBatch } from '@duelog/event-log';
import { Histogram } from '../domain/histogram.js';
import type { Change } from '../domain/scorebook.js';
import { type Order, ORDERS, type Standing, valueOf } from '../domain/standing.js';
import { histogramKey } from './keys.js';

/** A whole histogram is then a few dozen small rows, and a match rewrites one or two of them. */
const VALUES_PER_ROW = 100;

/** A stretch of one histogram. Its id is `<histogramKey>/<number of the stretch>`. */
export interface HistogramRow {
  _id: string;
  /** Players, by value. */
  counts: Record<string, number>;
}

export const histogramsView = defineView<HistogramRow>('histograms');

export function histogramOf(rows: readonly HistogramRow[]): Histogram {
  return new Histogram(
    rows.flatMap(({ counts }) =>
      Object.entries(counts).map(([value, count]) => [Number(value), count] as const),
    ),
  );
}

export function writeHistograms(changes: readonly Change[], batch: ViewBatch): void {
  const stepsByRow = new Map<string, Map<number, number>>();
  const count = (standing: Standing, by: Order, value: number, step: number) => {
    const id = `${histogramKey(standing, by)}/${Math.floor(value / VALUES_PER_ROW)}`;
    const steps = stepsByRow.get(id) ?? new Map<number, number>();
    stepsByRow.set(id, steps.set(value, (steps.get(value) ?? 0) + step));
  };
  for (const { before, after } of changes) {
    for (const by of ORDERS) {
      const [from, to] = [before && valueOf(before, by), after && valueOf(after, by)];
      if (from === to) continue;
      if (from !== undefined) count(before!, by, from, -1);
      if (to !== undefined) count(after!, by, to, 1);
    }
  }
  for (const [_id, steps] of stepsByRow) {
    const moves = [...steps].flatMap(([value, step]) => (step ? [[`counts.${value}`, step] as const] : []));
    if (moves.length === 0) continue;
    const update = { $inc: Object.fromEntries(moves) };
    batch.write(histogramsView, { updateOne: { filter: { _id }, update, upsert: true } });
  }
}
