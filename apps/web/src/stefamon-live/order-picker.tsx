import type { Table } from '@duelog/client';
import type { Creature } from '@duelog/games/stefamon/creature';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { CreatureTile } from '../art/creature-art.js';
import { text as teamText } from '../stefamon/stefamon.text.js';
import { makeMove } from '../tables/moves.js';
import { Button, CommandButton } from '../ui/button.js';
import { text } from './stefamon-live.text.js';

export function OrderPicker({ table, team, rivals }: { table: Table; team: Creature[]; rivals: Creature[] }) {
  const [order, setOrder] = useState(() => [...team.entries()]);
  const slots = order.map(([slot]) => slot);
  const shift = (place: number, by: -1 | 1) =>
    setOrder(order.toSpliced(place, 1).toSpliced(place + by, 0, ...order.slice(place, place + 1)));
  return (
    <div className="choices stack">
      <h2>{text.chooseOrder}</h2>
      <p className="muted small">
        {text.against(rivals.map(({ name }) => name).join(', '))} {text.orderHint}
      </p>
      <ol className="rows roster">
        {order.map(([slot, creature], place) => (
          <li key={slot}>
            <CreatureTile creature={creature} />
            <b className="grow">{creature.name}</b>
            <Button
              look="small quiet"
              aria-label={teamText.earlier(creature.name)}
              disabled={place === 0}
              onClick={() => shift(place, -1)}
            >
              <ChevronUp />
            </Button>
            <Button
              look="small quiet"
              aria-label={teamText.later(creature.name)}
              disabled={place === order.length - 1}
              onClick={() => shift(place, 1)}
            >
              <ChevronDown />
            </Button>
          </li>
        ))}
      </ol>
      <CommandButton
        command="chooseOrder"
        look="primary"
        run={(api) => makeMove(api, table, { type: 'order', order: slots })}
      >
        {text.confirmOrder}
      </CommandButton>
    </div>
  );
}
