import type { Ref } from '@duelog/client';
import type { DuelEntry } from '@duelog/games/jedi-vs-sith/duel';
import { type Duelist, statsOf } from '@duelog/games/jedi-vs-sith/duelist';
import { useBelongingsOf } from '../api/queries.js';
import { DuelistArt } from '../art/duelist-art.js';
import { text } from '../jedi-vs-sith/jedi-vs-sith.text.js';
import { nameOf, words } from '../language/words.text.js';
import { seatAt, type Side } from '../matches/sides.js';
import { PlayerLink } from '../ui/player-link.js';
import { Fighter, LifeBar, type StageProps } from './fighter.js';
import { duelCorner } from './scenes.js';

/** A name is personal text, which no match keeps. So it is the player's character's, if that can be the one who fought. */
function useCharacterName(player: Ref, { side, saberColor, level }: Duelist): string | undefined {
  const character = useBelongingsOf(player).data?.character;
  const isSame = character?.side === side && character.saberColor === saberColor && character.level >= level;
  return isSame ? character.name : undefined;
}

function DuelHalf({ match, shown, side }: StageProps & { side: Side }) {
  const { player, loadout } = seatAt(match, side);
  const duelist = loadout as Duelist;
  const name = useCharacterName(player, duelist);
  const { hp } = statsOf(duelist);
  const corner = duelCorner(side, hp, shown as DuelEntry[]);
  return (
    <div className="half" data-side={side}>
      <div className="plate">
        <div className="row spread">
          <p>
            {name && <bdi className="figure">{name}</bdi>}
            <small>
              {text.sides[duelist.side]} · {words.level(duelist.level)}
            </small>
          </p>
          <PlayerLink player={player} />
        </div>
        <LifeBar name={nameOf(player)} life={corner.lives[0] ?? 0} full={hp} />
      </div>
      <Fighter key={shown.length} corner={corner}>
        <DuelistArt side={duelist.side} saberColor={duelist.saberColor} />
      </Fighter>
    </div>
  );
}

export function DuelStage(props: StageProps) {
  return (
    <div className="stage night">
      <svg className="scenery" viewBox="0 0 400 200" preserveAspectRatio="xMidYMax slice" aria-hidden>
        <circle cx={200} cy={128} r={62} fill="#8d6be0" opacity={0.16} />
        <circle cx={200} cy={128} r={48} fill="#8d6be0" opacity={0.5} />
        <ellipse
          cx={200}
          cy={128}
          rx={92}
          ry={11}
          transform="rotate(-16 200 128)"
          fill="none"
          stroke="#d9c8ff"
          strokeWidth={2}
          opacity={0.5}
        />
        <path
          d="M0 160v-50l12-8 6 40 14-62 12 58 16-14 14 30h250l12-36 12 16 12-66 14 60 12-24 14 12v44Z"
          fill="#150c2b"
        />
        <path d="M0 156h400v44H0Z" fill="#3b2a68" />
        <path
          d="M0 156h400M0 168h400M0 186h400M200 156v44m-50-44-40 44m140-44 40 44M90 156 10 200m300-44 80 44"
          stroke="#8d6be0"
          strokeWidth={0.6}
          opacity={0.6}
        />
      </svg>
      <DuelHalf {...props} side={1} />
      <DuelHalf {...props} side={2} />
    </div>
  );
}
