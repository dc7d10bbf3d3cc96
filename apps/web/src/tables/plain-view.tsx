import { labelOf, show } from '../ui/game-values.js';

/** Anything deeper is shown as JSON. */
const MAX_DEPTH = 4;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Any JSON: an object as named rows, a list of plain values as a row of cells, and any other list numbered from 0. */
export function PlainView({ value, depth = 0 }: { value: unknown; depth?: number }) {
  if (value === null || (isNested(value) && Object.keys(value).length === 0))
    return <span className="muted">–</span>;
  if (!isNested(value) || depth === MAX_DEPTH) return <bdi className="figure">{show(value)}</bdi>;
  if (Array.isArray(value) && !value.some(isNested)) {
    return (
      <ol className="cells">
        {value.map((item: unknown, index) => (
          <li key={index}>
            <PlainView value={item} depth={depth + 1} />
          </li>
        ))}
      </ol>
    );
  }
  return (
    <dl className="fields">
      {Object.entries(value).map(([name, item]: [string, unknown]) => (
        <div key={name}>
          <dt>{labelOf(name)}</dt>
          <dd>
            <PlainView value={item} depth={depth + 1} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
