import { saberColorOf } from './saber-color.js';
import './art.css';

const ROBES = {
  jedi: { cloak: '#a9744a', fold: '#80522f', tunic: '#f5e6c8', eyes: '#d9f4ff' },
  sith: { cloak: '#4a3a63', fold: '#2f2444', tunic: '#a3243b', eyes: '#ffc83d' },
};

/** A hooded figure on guard, looking to the right. */
export function DuelistArt({ side, saberColor }: { side: 'jedi' | 'sith'; saberColor: string }) {
  const robe = ROBES[side];
  return (
    <svg
      className="duelist"
      viewBox="0 0 160 160"
      aria-hidden
      style={{ '--saber': saberColorOf(saberColor) }}
    >
      <ellipse className="saber-pool" cx={78} cy={149} rx={56} ry={6} />
      <g
        className="creature-body"
        stroke="#150c20"
        strokeWidth={3}
        strokeLinejoin="round"
        strokeLinecap="round"
      >
        <path d="M52 78C38 96 30 120 12 138q14 2 20-2 2 8 14 8l30-10Z" fill={robe.fold} />
        <path d="M46 138h16v11H42q-1-7 4-11Zm28 0h14q9 4 9 11H74Z" fill="#2a1838" />
        <path d="M50 80h36l9 60q-28 7-56 0Z" fill={robe.cloak} />
        <path d="M64 82h16l4 60H62Z" fill={robe.tunic} />
        <path d="M62 114h21v8H62Z" fill={robe.fold} />
        {side === 'sith' && <path d="M48 42 42 20l18 12Zm34-9 14-13-3 23Z" fill={robe.tunic} />}
        <path
          d="M58 24c24 0 42 18 42 40 0 16-14 24-32 24S36 80 36 62c0-14 10-20 10-30q2-8 12-8Z"
          fill={robe.cloak}
        />
        <path d="M74 44c12 2 20 12 20 22s-9 15-21 15-20-5-20-14 9-20 21-23Z" fill="#150c20" />
        <path
          className="creature-eye"
          d={
            side === 'sith'
              ? 'm62 61 10 4q-8 6-10-4Zm27 0-9 4q7 6 9-4Z'
              : 'M65 62q3-5 6 0v5q-3 4-6 0Zm16 0q3-5 6 0v5q-3 4-6 0Z'
          }
          fill={robe.eyes}
          stroke="none"
        />
        <path className="saber-rim" d="M88 40q12 11 10 27M87 90l6 46" />
        <g className="saber-arm">
          <g transform="translate(103 102) rotate(24)">
            <path className="saber-glow" d="M0-12V-88" />
            <path className="saber-core" d="M0-12V-88" />
            <path d="M-4-13h8v28h-8Z" fill="#c9cfe0" strokeWidth={2.5} />
          </g>
          <path d="M58 90q14 0 38 8l-2 17q-28 0-38-12" fill={robe.cloak} />
          <circle cx={101} cy={105} r={6.5} fill={robe.fold} />
        </g>
      </g>
    </svg>
  );
}
