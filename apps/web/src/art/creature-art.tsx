import type { Creature } from '@duelog/games/stefamon/creature';
import { memo, useId } from 'react';
import { ANATOMIES, oval, type Part } from './builds.js';
import { Crest, Ears, Face, INK, Marks } from './creature-features.js';
import { genomeOf, hashOf } from './genome.js';
import './art.css';

const SPARKLES = 'm106 12 2 6 6 2-6 2-2 6-2-6-6-2 6-2Zm-92 6 1.5 4 4 1.5-4 1.5-1.5 4-1.5-4-4-1.5 4-1.5Z';

const at = ([x, y]: [number, number]) => `translate(${x} ${y})`;

/** A decoration: whoever shows it also shows the creature's name. */
export const CreatureArt = memo(function CreatureArt(props: { creature: Creature; fainted?: boolean }) {
  const { creature, fainted = false } = props;
  const genome = genomeOf(creature);
  const { colors } = genome;
  const body = ANATOMIES[genome.build];
  const trunkId = useId();
  const draw = (parts: Part[]) => parts.map(([paint, d]) => <path key={d} d={d} fill={colors[paint]} />);

  return (
    <svg
      className="creature"
      viewBox="0 0 120 120"
      aria-hidden
      style={{ '--phase': `${-(hashOf(creature.name) % 5_000)}ms` }}
    >
      <path d={oval(60, 109, 40 * genome.size, 5)} fill={INK} opacity={0.18} />
      <g
        transform={`translate(60 108) scale(${genome.size * genome.girth} ${genome.size / genome.girth}) translate(-60 -108)`}
        stroke={INK}
        strokeWidth={3}
        strokeLinecap="round"
        strokeLinejoin="round"
        fill="none"
      >
        {genome.swift && <path d="M2 96h10M-4 103h18" stroke={colors.aura} />}
        {genome.mighty && <path d={SPARKLES} fill="#ffd04d" strokeWidth={1.5} />}
        <g className="creature-body">
          {draw(body.behind)}
          <g transform={at(body.crown)}>
            {body.hasEars && <Ears {...genome} />}
            <Crest {...genome} />
          </g>
          <clipPath id={trunkId}>
            <path d={body.trunk} />
          </clipPath>
          <g clipPath={`url(#${trunkId})`}>
            <path d={body.trunk} fill={colors.shade} stroke="none" />
            <path d={body.trunk} fill={colors.skin} stroke="none" transform="translate(4 -5)" />
            <path d={body.belly} fill={colors.belly} stroke="none" />
            <g transform={at(body.flank)}>
              <Marks {...genome} />
            </g>
          </g>
          <path d={body.trunk} />
          {draw(body.front)}
          <g transform={at(body.face)}>
            <Face genome={genome} hasBeak={body.hasBeak ?? false} fainted={fainted} />
          </g>
        </g>
      </g>
    </svg>
  );
});

/** The picture on a backdrop of the creature's own colour. */
export function CreatureTile({ creature }: { creature: Creature }) {
  return (
    <div className="creature-tile" style={{ '--aura': genomeOf(creature).colors.aura }}>
      <CreatureArt creature={creature} />
    </div>
  );
}
