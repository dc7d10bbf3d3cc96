import type { Color, PieceSymbol } from 'chess.js';
import { memo } from 'react';
import { oval } from './builds.js';
import { INK } from './creature-features.js';
import './art.css';

const FOOT = 'M27 76h46q6 0 6 6v6H21v-6q0-6 6-6Z';

/** Each piece's parts from back to front, and the lines that are drawn over them. */
const SHAPES: Record<PieceSymbol, { parts: string[]; lines?: string }> = {
  p: {
    parts: [
      'M43 50h14q1 17 11 26H32q10-9 11-26Z',
      'M38 45h24a4 4 0 0 1 0 8H38a4 4 0 0 1 0-8Z',
      oval(50, 33, 13),
    ],
  },
  r: {
    parts: ['M35 40h30l4 36H31Z', 'M27 17h11v9h7v-9h10v9h7v-9h11v17l-8 8H35l-8-8Z'],
    lines: 'M50 54v10',
  },
  n: {
    parts: ['M70 76H27q-7-36 13-53l1-12 11 9q11 3 17 15l12 16q2 6-5 9-4 2-8-2-7-6-15-6 2 10 17 24Z'],
    lines: 'M58 34v1M40 37q-5 12-3 27',
  },
  b: {
    parts: [
      'M41 62h18q1 8 9 14H32q8-6 9-14Z',
      'M50 20q20 16 19 30-1 9-9 12H40q-8-3-9-12-1-14 19-30Z',
      oval(50, 15, 6),
    ],
    lines: 'm57 39-8 10',
  },
  q: {
    parts: [
      'M31 76 17 33l19 18 2-28 12 25 12-25 2 28 19-18-14 43Z',
      oval(16, 29, 5.5) + oval(37, 18, 5.5) + oval(63, 18, 5.5) + oval(84, 29, 5.5),
    ],
    lines: 'M38 66h24',
  },
  k: {
    parts: [
      'M46 7h8v8h8v8h-8v15h-8V23h-8v-8h8Z',
      'M31 76q-1-8-8-16-9-12-1-21 11-10 28 2 17-12 28-2 8 9-1 21-7 8-8 16Z',
    ],
    lines: 'M50 48v10M38 66h24',
  },
};

const PAINTS: Record<Color, { body: string; lines: string }> = {
  w: { body: '#fffdf8', lines: INK },
  b: { body: '#43305a', lines: '#d9cbf2' },
};

/** A decoration: whoever shows it also names the piece. */
export const PieceArt = memo(function PieceArt({ type, color }: { type: PieceSymbol; color: Color }) {
  const [{ parts, lines }, paint] = [SHAPES[type], PAINTS[color]];
  return (
    <svg className="piece" viewBox="0 0 100 100" aria-hidden>
      <g fill={paint.body} stroke={INK} strokeWidth={4} strokeLinejoin="round">
        {[...parts, FOOT].map((d) => (
          <path key={d} d={d} />
        ))}
      </g>
      {lines && <path d={lines} fill="none" stroke={paint.lines} strokeWidth={4} strokeLinecap="round" />}
    </svg>
  );
});
