import type { Problem } from '@duelog/importer';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.js';
import { sentenceOf } from './findings.text.js';
import { text } from './upload.text.js';

const FIRST_SHOWN = 10;
const MORE_SHOWN = 200;

/** A list of which a file can give hundreds of thousands. */
export function Findings<Item>({ items, children }: { items: Item[]; children: (item: Item) => ReactNode }) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <>
      <ul className="findings">
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button look="small" onClick={() => setShown(shown + MORE_SHOWN)}>
          {text.andMore(Math.min(MORE_SHOWN, items.length - shown))}
        </Button>
      )}
    </>
  );
}

export function Finding({ problem, isPgn, file }: { problem: Problem; isPgn?: boolean; file?: string }) {
  const place =
    [problem.row && (isPgn ? text.game : text.row)(problem.row), problem.column].filter(Boolean).join(', ') ||
    file;
  return (
    <>
      {place && <strong>{place}: </strong>}
      {sentenceOf(problem)}
    </>
  );
}
