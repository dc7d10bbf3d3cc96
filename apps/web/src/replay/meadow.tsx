import type { Creature } from '@duelog/games/stefamon/creature';
import type { ReactNode } from 'react';
import { CreatureArt } from '../art/creature-art.js';
import type { Side } from '../matches/sides.js';
import { Fighter, LifeBar } from './fighter.js';
import type { Corner } from './scenes.js';

interface TeamHalfProps {
  side: Side;
  team: Creature[];
  corner: Corner;
  /** A pose plays again when this changes. */
  step: number;
  /** Stands beside the creature's name. */
  children?: ReactNode;
}

export function TeamHalf({ side, team, corner, step, children }: TeamHalfProps) {
  const slot = corner.slot ?? 0;
  const creature = team[slot];
  if (!creature) return null;
  return (
    <div className="half" data-side={side}>
      <div className="plate">
        <div className="row spread">
          <b className="figure">{creature.name}</b>
          {children}
        </div>
        <LifeBar key={slot} name={creature.name} life={corner.lives[slot] ?? 0} full={creature.life} />
      </div>
      <div className="bench" aria-hidden>
        {team.map((member, place) => (
          <span
            key={member.id}
            title={member.name}
            data-out={corner.lives[place] === 0}
            data-in={place === corner.slot}
          >
            <CreatureArt creature={member} fainted={corner.lives[place] === 0} />
          </span>
        ))}
      </div>
      {corner.slot !== null && (
        <Fighter key={step} corner={corner}>
          <CreatureArt creature={creature} fainted={corner.lives[slot] === 0} />
        </Fighter>
      )}
    </div>
  );
}

/** Where StefaMons fight. It holds a `TeamHalf` for each side. */
export function Meadow({ children }: { children: ReactNode }) {
  return (
    <div className="stage meadow">
      <svg className="scenery" viewBox="0 0 400 200" preserveAspectRatio="xMidYMax slice" aria-hidden>
        <circle className="sun" cx={200} cy={84} r={24} />
        <path
          className="clouds"
          d="M20 92a9 9 0 0 1 14-10 13 13 0 0 1 25 1 8 8 0 0 1 9 9Zm290-10a8 8 0 0 1 13-8 11 11 0 0 1 21 1 7 7 0 0 1 8 7Z"
        />
        <path className="peaks" d="m0 125 42-28 38 22 46-38 54 42 40-22 36 18 50-32 50 34 44-22v101H0Z" />
        <path className="hills" d="M0 132q60-26 130-4t140-4 130 6v70H0Z" />
        <path className="grass" d="M0 152q200-22 400 0v48H0Z" />
        <ellipse className="ring" cx={200} cy={178} rx={165} ry={19} />
      </svg>
      {children}
    </div>
  );
}
