import type { Pairing, Placing } from '@duelog/client';
import type { Commands } from '../../api/intents.js';
import { nameOf } from '../../language/words.text.js';
import { text as shown } from '../../tournaments/tournaments.text.js';
import { Confirmation } from '../../ui/confirmation.js';
import { Choice, type Values } from '../../ui/form.js';
import { text } from './organising.text.js';

/** Each seat lists every player. */
const MAX_PLAYERS = 64;

interface ByHandProps {
  id: string;
  round: number;
  active: Placing[];
  /** Those that it replaces. Without them, it offers the order of the standings. */
  pairings?: Pairing[];
}

export function PairByHand({ id, round, active, pairings }: ByHandProps) {
  if (active.length > MAX_PLAYERS) return null;
  const seated = pairings?.flatMap(({ players }) => players) ?? active.map(({ player }) => player);
  const boards = Array.from({ length: Math.ceil(active.length / 2) }, (_, board) => board);
  const options = active.map(({ player }) => [player.id, nameOf(player)] as const);

  function send(api: Commands, value: Values) {
    const own = boards.flatMap((board): [string, string | null][] => {
      const [one, other = null] = [0, 1].map((side) => value(`seat${2 * board + side}`)).filter(Boolean);
      return one ? [[one, other]] : [];
    });
    return api.pairRound({ id, round, pairings: own });
  }

  return (
    <Confirmation
      command="pairByHand"
      look="small"
      label={text.byHand}
      warning={text.byHandWarning(round)}
      wording={{ invalid_request: text.onceEach }}
      send={send}
    >
      {boards.map((board) => (
        <div key={board} className="row seats">
          {[0, 1].map((side) => (
            <Choice
              key={side}
              label={`${shown.board} ${board + 1}, ${shown.side(side + 1).toLowerCase()}`}
              name={`seat${2 * board + side}`}
              options={[['', text.nobody], ...options]}
              defaultValue={seated[2 * board + side]?.id ?? ''}
            />
          ))}
        </div>
      ))}
    </Confirmation>
  );
}
