import type { Build, Genome } from './genome.js';

export type Paint = keyof Genome['colors'];
export type Part = [paint: Paint, path: string];

/** A body on a 120 × 120 canvas. It looks to the right, and stands on y = 108. */
interface Anatomy {
  behind: Part[];
  trunk: string;
  belly?: string;
  front: Part[];
  face: [x: number, y: number];
  crown: [x: number, y: number];
  /** Where spots, stripes and armour go. */
  flank: [x: number, y: number];
  hasEars?: true;
  hasBeak?: true;
}

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

const leg = (x: number, width = 13) => `M${x} 88v15q0 5 5 5h${width - 8}q5 0 4-6l-1-14Z`;

export const ANATOMIES: Record<Build, Anatomy> = {
  sprite: {
    behind: [
      ['shade', oval(46, 103, 11, 6)],
      ['shade', oval(76, 103, 11, 6)],
      ['shade', 'M90 72q16-12 18-3t-16 18Z'],
    ],
    trunk: 'M60 34c22 0 35 20 35 40s-14 28-35 28-35-8-35-28 13-40 35-40Z',
    belly: oval(65, 98, 21, 15),
    front: [['skin', 'M33 74q-14 6-11 13t17-3']],
    face: [66, 65],
    crown: [60, 37],
    flank: [37, 60],
    hasEars: true,
  },
  beast: {
    behind: [
      ['accent', 'M26 80C6 78 3 56 11 44c3 12 20 12 21 30Z'],
      ['shade', leg(37)],
      ['shade', leg(76)],
    ],
    trunk:
      'M52 58c1-15 12-24 27-24 18 0 29 12 29 27 0 12-8 19-20 22-1 10-8 15-18 15H40c-13 0-20-8-20-20 0-16 14-22 32-20Z',
    belly: oval(86, 78, 22, 15),
    front: [
      ['skin', 'M25 89v14q0 5 5 5h5q5 0 4-6v-7'],
      ['skin', 'M61 92v11q0 5 5 5h5q5 0 4-6v-8'],
    ],
    face: [84, 58],
    crown: [79, 37],
    flank: [38, 72],
    hasEars: true,
  },
  bird: {
    behind: [
      ['accent', 'M36 78 8 62q-2 10 6 16l-8 3q4 9 14 9l-3 7 24-3Z'],
      ['accent', 'M52 96v7l-6 5h17l-6-5v-7Z'],
      ['accent', 'M71 96v7l-6 5h17l-6-5v-7Z'],
    ],
    trunk: 'M66 32c18 0 28 13 29 30 3 24-10 37-32 37-20 0-33-10-31-29 2-20 12-38 34-38Z',
    belly: oval(75, 90, 20, 19),
    front: [['shade', 'M54 70c2 14-10 24-30 20l5-5-8-4c8-14 30-24 33-11Z']],
    face: [72, 55],
    crown: [65, 35],
    flank: [46, 54],
    hasBeak: true,
  },
  fish: {
    behind: [
      ['accent', 'M32 72C20 72 8 62 6 48c10 0 15 4 17 8 2-6 6-9 12-10-3 8-1 14 4 18Z'],
      ['accent', 'M44 54q-2-16 6-22 4 9 14 12Z'],
    ],
    trunk: 'M74 42c22 0 36 14 36 32s-16 26-40 26C44 100 26 86 24 66c14 2 20-24 50-24Z',
    belly: oval(80, 102, 38, 18),
    front: [['shade', 'M60 84q-2 16-18 19-2-13 7-21']],
    face: [85, 68],
    crown: [78, 45],
    flank: [52, 66],
  },
  bug: {
    behind: [
      ['accent', 'M52 66C30 70 6 52 10 26c22-4 42 14 46 34Z'],
      ['accent', 'M74 64c20 4 40-14 37-38-20-3-36 14-40 32Z'],
      ['belly', oval(27, 42, 7)],
      ['belly', oval(97, 41, 6)],
      ['belly', 'M48 70C30 66 16 74 18 90c14 4 28-4 34-14Z'],
      ['belly', 'M78 70c16-4 28 4 26 19-12 4-24-4-30-13Z'],
      ['shade', 'M48 82q0 20 14 26 16-6 16-26Z'],
      ['belly', 'M49 90q13 6 28 0l-3 7q-11 5-22 0Z'],
    ],
    trunk: oval(63, 64, 26, 24),
    front: [],
    face: [66, 63],
    crown: [63, 43],
    flank: [46, 54],
  },
  snail: {
    behind: [],
    trunk: 'M86 44c15 0 23 10 23 24 0 22-8 40-30 40H14c-8 0-8-6 2-10l46-14c0-22 4-40 24-40Z',
    belly: oval(66, 112, 56, 11),
    front: [
      ['accent', oval(39, 71, 28)],
      ['accent', 'M39 99C17 93 20 56 42 56c17 0 18 26 1 27-10 0-11-14-1-14'],
    ],
    face: [87, 66],
    crown: [86, 47],
    flank: [76, 92],
  },
  turtle: {
    behind: [
      ['skin', 'M16 86 4 92l14 4Z'],
      ['shade', leg(20, 15)],
      ['shade', leg(56, 15)],
      ['belly', 'm19 60-2-14 13 5Zm17-12 7-13 8 12Zm22 1 12-8 1 15Z'],
      ['accent', 'M11 88c0-28 14-42 35-42s36 14 36 42Z'],
      ['accent', 'm34 62 12-5 12 5v13l-12 6-12-6ZM34 62l-9-8m9 21-20 3m44-16 8-9M46 57V46'],
      ['belly', 'M12 85h66v11H12q-7-5 0-11Z'],
    ],
    trunk: oval(88, 74, 25, 22),
    belly: oval(92, 96, 20, 10),
    front: [],
    face: [90, 72],
    crown: [88, 55],
    flank: [72, 64],
  },
  serpent: {
    behind: [
      ['accent', 'M58 74C44 72 30 60 28 40c8 6 12 4 16 2 2 8 8 8 16 10Z'],
      ['accent', 'M14 78C4 72 4 62 8 56c8 4 14 10 12 21Z'],
    ],
    trunk:
      'M80 28c18 0 29 10 29 24 0 11-8 18-19 21 8 20-2 35-28 35-30 0-50-8-50-34 10 2 12 14 30 14 16 0 20-8 16-20-10-18 0-40 22-40Z',
    belly: 'M78 70q8 30-30 36l40 6 14-40Z',
    front: [['skin', 'M68 82q-3 10 4 10t5-9']],
    face: [85, 50],
    crown: [80, 31],
    flank: [48, 97],
    hasEars: true,
  },
  octopus: {
    behind: [
      ['shade', 'M34 76C22 88 16 80 16 72 4 78 10 102 38 92Z'],
      ['shade', 'M88 76c12 10 16 2 16-6 13 8 6 30-20 22Z'],
    ],
    trunk:
      'M61 32c22 0 34 16 34 34 0 14-6 18-2 28 4 12-12 16-16 2-2 14-16 14-17 1-3 14-16 13-16-1-6 14-20 8-15-3 4-10-2-14-2-27 0-18 12-34 34-34Z',
    front: [],
    face: [66, 66],
    crown: [61, 35],
    flank: [42, 51],
  },
  crab: {
    behind: [
      [
        'shade',
        'M34 88 18 98l2 10 8-8 12-4Zm14 8-8 12h8l8-10Zm38-8 16 10-2 10-8-8-12-4Zm-14 8 8 12h-8l-8-10Z',
      ],
      ['shade', 'M32 80Q16 76 16 60h8q2 10 12 12Zm56 0q16-4 16-20h-8q-2 10-12 12Z'],
      ['accent', 'M20 64C2 62 2 38 14 32l6 16 8-14c10 8 8 28-8 30Z'],
      ['accent', 'M100 64c18-2 18-26 6-32l-6 16-8-14c-10 8-8 28 8 30Z'],
    ],
    trunk: oval(60, 78, 34, 23),
    belly: oval(62, 104, 26, 12),
    front: [],
    face: [63, 74],
    crown: [60, 58],
    flank: [38, 72],
  },
  golem: {
    behind: [
      ['shade', leg(38, 19)],
      ['shade', leg(66, 19)],
      ['accent', 'M90 54q18 2 20 26 2 14-10 14T88 80Z'],
    ],
    trunk: 'M48 34h28q18 2 20 22l-3 28q-2 14-16 14H46q-14 0-16-14l-2-28q2-20 20-22Z',
    belly: 'M52 78h28l4 24H48Z',
    front: [['accent', 'M32 56q-18 2-20 26-2 14 11 14t12-14q5-22-3-26Z']],
    face: [67, 58],
    crown: [62, 36],
    flank: [42, 46],
    hasEars: true,
  },
};
