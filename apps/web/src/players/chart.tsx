import { type PointerEvent, useState } from 'react';
import { formatDay, formatMoment } from '../language/formats.js';
import { text } from './players.text.js';
import type { Point } from './series.js';

/** One step for each match, however far apart they were played. It needs two points or more. */
export function Chart({ name, points, color }: { name: string; points: Point[]; color: string }) {
  const [pointedAt, setPointedAt] = useState<number>();
  const values = points.map(({ value }) => value);
  const [low, high, lastIndex] = [Math.min(...values), Math.max(...values), points.length - 1];
  const index = pointedAt ?? lastIndex;
  const [first, last, marked] = [points[0], points[lastIndex], points[index]];
  if (!first || !last || !marked) return null;

  const x = (step: number) => (100 * step) / lastIndex;
  const y = (value: number) => (high === low ? 50 : (100 * (high - value)) / (high - low));
  const line = `M${values.map((value, step) => `${x(step)} ${y(value)}`).join('L')}`;

  function point({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointedAt(Math.max(0, Math.min(lastIndex, Math.round(((clientX - left) / width) * lastIndex))));
  }

  return (
    <figure className="chart" style={{ '--stroke': color }}>
      <figcaption>
        <h3>{name}</h3>
        <span>
          <span className="muted small">{formatMoment(marked.at)}</span>{' '}
          <b className="figure">{marked.value}</b>
        </span>
      </figcaption>
      <div className="chart-scale muted" aria-hidden>
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <div className="chart-plot" onPointerMove={point} onPointerLeave={() => setPointedAt(undefined)}>
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={text.trend(name, first.value, last.value)}
        >
          <path className="chart-grid" d="M0 0h100M0 50h100M0 100h100" />
          <path className="chart-area" d={`${line}V100H0Z`} />
          <path className="chart-line" d={line} />
        </svg>
        <i style={{ left: `${x(index)}%`, top: `${y(marked.value)}%` }} />
      </div>
      <div className="chart-days row spread muted" aria-hidden>
        <span>{formatDay(first.at)}</span>
        <span>{formatDay(last.at)}</span>
      </div>
    </figure>
  );
}
