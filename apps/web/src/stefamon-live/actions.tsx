import type { Table } from '@duelog/client';
import type { Corner, LiveMove } from '@duelog/games/stefamon-live/state';
import { Shield, Sparkles, Sword } from 'lucide-react';
import { useState } from 'react';
import { CreatureArt } from '../art/creature-art.js';
import { isOwnMove, makeMove } from '../tables/moves.js';
import { Button } from '../ui/button.js';
import { useCommand } from '../ui/use-command.js';
import { text } from './stefamon-live.text.js';

const WORDING = { illegal_move: text.illegal };
const ACTIONS = [
  ['attack', Sword],
  ['special', Sparkles],
  ['guard', Shield],
] as const;

/** The buttons stay while the rival chooses, so that the keyboard keeps its place. */
export function Actions({ table, own: { team, active } }: { table: Table; own: Corner }) {
  const { send, isPending, marks } = useCommand('chooseAction', WORDING);
  // The table does not give a sealed move back, even to its own side.
  const [sealed, setSealed] = useState<string>();
  const bench = [...team.entries()].filter(([slot, { lifeLeft }]) => slot !== active && lifeLeft > 0);

  function control(move: LiveMove) {
    const id = JSON.stringify([table.turn, move]);
    return {
      ...marks,
      disabled: isPending || !isOwnMove(table),
      'aria-current': sealed === id,
      onClick: () => send((api) => makeMove(api, table, move).then(() => setSealed(id))),
    };
  }

  return (
    <div className="choices stack" role="group" aria-label={text.choices}>
      <div className="actions">
        {ACTIONS.map(([type, Icon]) => (
          <Button key={type} look="primary" {...control({ type })}>
            <Icon /> {text.actions[type]} <small>{text.beats[type]}</small>
          </Button>
        ))}
      </div>
      {bench.length > 0 && (
        <div className="row switches">
          {bench.map(([slot, member]) => (
            <Button
              key={slot}
              look="small"
              aria-label={text.switchTo(member.name)}
              {...control({ type: 'switch', slot })}
            >
              <CreatureArt creature={member} /> {member.name}
            </Button>
          ))}
          <p className="muted small">{text.switchHint}</p>
        </div>
      )}
    </div>
  );
}
