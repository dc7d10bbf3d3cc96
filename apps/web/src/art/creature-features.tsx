import { oval } from './builds.js';
import type { Element, Genome } from './genome.js';

export const INK = '#2a1838';

const CRESTS: Record<Element, [color: string, path: string][]> = {
  fire: [
    ['#ff7a2e', 'M-9 2c-7-9 0-13 0-20 4 2 5 4 5 6 3-4 4-9 3-14 12 7 17 20 9 28Z'],
    ['#ffe066', 'M-3 2c-3-5 2-7 4-12 4 4 6 9 3 12Z'],
  ],
  leaf: [
    ['#4fb860', 'M0 2C-2-14 6-22 19-21 20-9 12-4 1-5'],
    ['#a5e06b', 'M0-4C-10-2-17-8-16-16-6-17 0-12 0-4Z'],
  ],
  water: [['#8fdcff', 'M-4 2c0-8-4-10-9-9-4-7 8-12 12-2 0-16 17-16 15-6C6-16 4-8 4 2Z']],
  spark: [['#fff07a', 'M-4 2-1-8h-8L5-26 3-14h9L2 2Z']],
  stone: [
    ['#b9a8e8', 'M3 2 7-13l7-2 1 8-5 10Z'],
    ['#e3d9ff', 'M-7 2-9-13l6-8 7 7L3 2Z'],
  ],
  frost: [['#effcff', 'M-11 3-15-12l9 5L0-22 6-7l9-5-4 15Z']],
  dream: [
    ['none', 'M0 2q-3-8 2-12'],
    ['#ffe066', 'm4-27 3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1Z'],
  ],
};

const CREST_STYLES = ['', 'scale(-1 1)', 'rotate(-14) scale(1.15)', 'rotate(12) scale(-1.15 1.15)'];

const EARS = [
  'M-24 12-26-14-7 2Z',
  oval(-20, 2, 9),
  'M-20 8C-32-8-28-24-22-24s12 14 12 28Z',
  'M-21 9Q-33 2-29-13q5 11 17 14Z',
];

const MARKS = [
  `${oval(-4, -3, 4)}${oval(6, -7, 2.5)}${oval(3, 5, 3)}`,
  'M-10-16h5l-1 20Zm9 0h5L2 6Zm9 0h5L11 1Z',
  'm0-8 6 8-6 8-6-8Z',
  '',
];

const MOUTHS = ['M-5 10q5 6 10 0', 'M-7 10q3.5 5 7 0 3.5 5 7 0', 'M-5 9q5 12 10 0Z'];

export function Crest({ element, crest }: Genome) {
  return CRESTS[element].map(([color, path]) => (
    <path key={path} d={path} fill={color} transform={CREST_STYLES[crest]} />
  ));
}

export function Ears({ ears, colors }: Genome) {
  const fill = ears === EARS.length - 1 ? colors.belly : colors.shade;
  return (
    <>
      <path d={EARS[ears]} fill={fill} />
      <path d={EARS[ears]} fill={fill} transform="scale(-1 1)" />
    </>
  );
}

export function Marks({ marks, armored, colors }: Genome) {
  return armored ? (
    <path d="M-7-7 0-9l7 2v6q0 6-7 9-7-3-7-9Z" fill="#dfe4f2" strokeWidth={2} />
  ) : (
    <path d={MARKS[marks]} fill={marks % 2 ? colors.shade : colors.accent} stroke="none" />
  );
}

function Eye({ x, kind, fainted }: { x: number; kind: number; fainted: boolean }) {
  if (fainted) return <path d={`m${x - 4} -4 8 8m0-8-8 8`} />;
  return (
    <g className="creature-eye" stroke="none">
      {kind === 0 && <path d={oval(x, 0, 7, 7.5)} fill="#fff" stroke={INK} strokeWidth={2} />}
      <path d={kind === 0 ? oval(x + 1.5, 0.5, 4) : oval(x, 0, 3 + kind, 5.5)} fill={INK} />
      <path d={oval(x + 2, -2, 1.7)} fill="#fff" />
    </g>
  );
}

export function Face({ genome, hasBeak, fainted }: { genome: Genome; hasBeak: boolean; fainted: boolean }) {
  const { eyes, mouth, fierce, bookish } = genome;
  return (
    <g strokeWidth={2.4}>
      <path d={oval(-17, 9, 4, 2.6) + oval(16, 9, 3.5, 2.6)} fill="#ff6f91" opacity={0.6} stroke="none" />
      {bookish && <path d={`${oval(-10, 0, 8.5)}${oval(10, 0, 8.5)}M-2-1h4`} fill="#ffffff80" />}
      <Eye x={-10} kind={bookish ? 1 : eyes} fainted={fainted} />
      <Eye x={10} kind={bookish ? 1 : eyes} fainted={fainted} />
      {fierce && !fainted && <path d="m-17-11 12 5m22-5L5-6" strokeWidth={3.2} />}
      {hasBeak && <path d="M-4 7q7-5 17 2-6 8-13 7Z" fill="#ffb13d" />}
      {!hasBeak && fierce && <path d="m-7 11 2 6 3-5Zm14 0-2 6-3-5Z" fill="#fff" strokeWidth={1.5} />}
      {!hasBeak && (
        <path
          d={fierce ? 'M-9 10q9 4 18 0' : MOUTHS[mouth]}
          fill={mouth === 2 && !fierce ? '#d9425f' : 'none'}
        />
      )}
    </g>
  );
}
