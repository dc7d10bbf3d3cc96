import type { Stefamon } from '@duelog/client';
import { MAX_TEAM_SIZE } from '@duelog/games/stefamon/creature';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { duelog } from '../api/duelog.js';
import { CreatureTile } from '../art/creature-art.js';
import { CommandButton } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { text } from './stefamon.text.js';

export function Team({ team }: { team: Stefamon[] }) {
  function move(id: string, place: number) {
    const others = team.map((member) => member.id).filter((other) => other !== id);
    return duelog.orderTeam({ stefamonIds: others.toSpliced(place, 0, id) });
  }
  return (
    <Card title={text.team} aside={<span className="badge">{`${team.length} / ${MAX_TEAM_SIZE}`}</span>}>
      <ol className="team alive">
        {team.map((creature, place) => {
          const { id, name } = creature;
          return (
            <li key={id}>
              <CreatureTile creature={creature} />
              <h3>{name}</h3>
              <div className="team-moves">
                <CommandButton
                  look="small quiet"
                  aria-label={text.earlier(name)}
                  disabled={place === 0}
                  run={() => move(id, place - 1)}
                >
                  <ChevronLeft />
                </CommandButton>
                <CommandButton
                  look="small quiet"
                  aria-label={`${text.sell} ${name}`}
                  run={() => duelog.sellStefamon({ id })}
                >
                  {text.sell}
                </CommandButton>
                <CommandButton
                  look="small quiet"
                  aria-label={text.later(name)}
                  disabled={place === team.length - 1}
                  run={() => move(id, place + 1)}
                >
                  <ChevronRight />
                </CommandButton>
              </div>
            </li>
          );
        })}
        {Array.from({ length: MAX_TEAM_SIZE - team.length }, (_, place) => (
          <li key={`vacancy ${place}`} className="vacancy">
            {text.emptySlot}
          </li>
        ))}
      </ol>
      <p className="muted small">{text.order}</p>
    </Card>
  );
}
