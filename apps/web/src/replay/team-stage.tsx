import type { LogEntry } from '@duelog/client';
import type { CombatEntry } from '@duelog/games/stefamon/combat';
import type { Lineup } from '@duelog/games/stefamon/creature';
import { seatAt, SIDES } from '../matches/sides.js';
import { PlayerLink } from '../ui/player-link.js';
import type { StageProps } from './fighter.js';
import { Meadow, TeamHalf } from './meadow.js';
import { teamCorner } from './scenes.js';

export function TeamStage({ match, shown }: StageProps) {
  return (
    <Meadow>
      {SIDES.map((side) => {
        const { player, loadout } = seatAt(match, side);
        const { team } = loadout as Lineup;
        const fullLives = team.map(({ life }) => life);
        const corner = teamCorner(side, fullLives, shown as (LogEntry & CombatEntry)[]);
        return (
          <TeamHalf key={side} side={side} team={team} corner={corner} step={shown.length}>
            <PlayerLink player={player} />
          </TeamHalf>
        );
      })}
    </Meadow>
  );
}
