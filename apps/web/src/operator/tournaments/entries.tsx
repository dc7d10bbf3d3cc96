import type { Placing, Tournament } from '@duelog/client';
import { Check, Plus } from 'lucide-react';
import { nameOf } from '../../language/words.text.js';
import { text as shown } from '../../tournaments/tournaments.text.js';
import { CommandButton } from '../../ui/button.js';
import { Confirmation } from '../../ui/confirmation.js';
import { Card } from '../../ui/page.js';
import { MemberPicker } from '../club/member-picker.js';
import { text } from './organising.text.js';

function Entry({ tournament, placing: { player, byes } }: { tournament: Tournament; placing: Placing }) {
  const { id, format, round, rounds } = tournament;
  const [entry, next, name] = [{ id, player: player.id }, round + 1, nameOf(player)];
  const sitsOut = byes.includes(next);
  const laterByes = byes.filter((bye) => bye > next);
  return (
    <div className="row" role="group" aria-label={name}>
      <bdi className="grow">{name}</bdi>
      {format === 'swiss' && next <= (rounds ?? next) && (
        <CommandButton
          command="sitOut"
          look={sitsOut ? 'small gold' : 'small'}
          aria-pressed={sitsOut}
          run={(api) => api.enterTournament({ ...entry, byes: sitsOut ? laterByes : [next, ...laterByes] })}
        >
          {text.sitOut(next)}
        </CommandButton>
      )}
      <Confirmation
        command="withdrawMember"
        look="small danger"
        label={shown.withdraw}
        warning={text.withdrawWarning(name)}
        send={(api) => api.withdrawFromTournament(entry)}
      />
    </div>
  );
}

export function Entries({ tournament, active }: { tournament: Tournament; active: Placing[] }) {
  const { id, status, format } = tournament;
  const isIn = new Set(active.map(({ player }) => player.id));
  return (
    <Card title={text.players} aside={<span className="muted">{shown.entrants(active.length)}</span>}>
      {(status === 'open' || format === 'swiss') && (
        <MemberPicker likely={[]} added={(member, api) => api.enterTournament({ id, player: member.id })}>
          {({ id: player, nickname }, clear) => (
            <CommandButton
              command="enterMember"
              aria-label={text.enter(nickname)}
              disabled={isIn.has(player)}
              run={(api) => api.enterTournament({ id, player }).then(clear)}
            >
              {isIn.has(player) ? <Check /> : <Plus />} <bdi>{nickname}</bdi>
            </CommandButton>
          )}
        </MemberPicker>
      )}
      <div className="entries">
        {active
          .toSorted((a, b) => a.seed - b.seed)
          .map((placing) => (
            <Entry key={placing.player.id} tournament={tournament} placing={placing} />
          ))}
      </div>
    </Card>
  );
}
