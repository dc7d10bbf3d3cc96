import type { Stefamon } from '@duelog/client';
import { MAX_TEAM_SIZE } from '@duelog/games/stefamon/creature';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { duelog } from '../api/duelog.js';
import type { Commands } from '../api/intents.js';
import { belongingsIn } from '../api/queries.js';
import { CreatureTile } from '../art/creature-art.js';
import { CommandButton } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { text } from './stefamon.text.js';

const CHANGED_ELSEWHERE = { invalid_request: text.changedElsewhere, not_found: text.changedElsewhere };

function MoveButton({ creature, by, disabled }: { creature: Stefamon; by: -1 | 1; disabled: boolean }) {
  const { id, name } = creature;
  // The API takes the whole order, which an earlier press or another tab may have changed.
  async function move(api: Commands) {
    const ids = belongingsIn(await duelog.listMyProfiles()).team.map((member) => member.id);
    const place = Math.max(0, ids.indexOf(id) + by);
    await api.orderTeam({ stefamonIds: ids.filter((other) => other !== id).toSpliced(place, 0, id) });
  }
  return (
    <CommandButton
      command="move"
      subject={`${id} ${by}`}
      look="small quiet"
      aria-label={(by < 0 ? text.earlier : text.later)(name)}
      disabled={disabled}
      wording={CHANGED_ELSEWHERE}
      run={move}
    >
      {by < 0 ? <ChevronLeft /> : <ChevronRight />}
    </CommandButton>
  );
}

export function Team({ team }: { team: Stefamon[] }) {
  return (
    <Card title={text.team} aside={<span className="badge">{`${team.length} / ${MAX_TEAM_SIZE}`}</span>}>
      <ol className="team alive">
        {team.map((creature, place) => (
          <li key={creature.id}>
            <CreatureTile creature={creature} />
            <h3>{creature.name}</h3>
            <div className="team-moves">
              <MoveButton creature={creature} by={-1} disabled={place === 0} />
              <MoveButton creature={creature} by={1} disabled={place === team.length - 1} />
              <CommandButton
                command="sell"
                look="small quiet"
                aria-label={`${text.sell} ${creature.name}`}
                wording={CHANGED_ELSEWHERE}
                run={(api) => api.sellStefamon({ id: creature.id })}
              >
                {text.sell}
              </CommandButton>
            </div>
          </li>
        ))}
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
