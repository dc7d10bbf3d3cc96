import { oval } from './builds.js';
import { INK } from './creature-features.js';

const pips = (...places: [x: number, y: number][]) => places.map(([x, y]) => oval(x, y, 4)).join('');

/** Stands for any game that has no art of its own. */
export function DiceArt() {
  return (
    <svg className="creature" viewBox="0 0 120 120" aria-hidden>
      <path d={oval(60, 109, 46, 5)} fill={INK} opacity={0.18} />
      <g className="creature-body" stroke={INK} strokeWidth={3}>
        <g transform="translate(84 52) rotate(22)">
          <rect x={-23} y={-23} width={46} height={46} rx={11} fill="#ff7a66" />
          <path d={pips([-10, -10], [0, 0], [10, 10])} fill="#fff" stroke="none" />
        </g>
        <g transform="translate(40 78) rotate(-10)">
          <rect x={-27} y={-27} width={54} height={54} rx={13} fill="#fffdf8" />
          <path d={pips([-12, -12], [12, -12], [0, 0], [-12, 12], [12, 12])} fill={INK} stroke="none" />
        </g>
      </g>
    </svg>
  );
}
