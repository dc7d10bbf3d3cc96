import type { Match, Table } from '@duelog/client';
import { Handshake } from 'lucide-react';
import type { Commands } from '../api/intents.js';
import { useGames } from '../api/queries.js';
import { keepTable } from '../api/table.js';
import { nameOf } from '../language/words.text.js';
import { text as matchText } from '../matches/matches.text.js';
import { rivalOf, seatAt, type Side } from '../matches/sides.js';
import { CommandButton } from '../ui/button.js';
import { Confirmation } from '../ui/confirmation.js';
import { text } from './tables.text.js';

interface OffersProps {
  match: Match;
  table: Table;
  side: Side;
  canClaimDraw: boolean;
}

function Draw({ match, table: { drawOffer, version }, side, canClaimDraw }: OffersProps) {
  const { id } = match;
  const offer = async (api: Commands) => keepTable(await api.offerDraw({ id }));
  // An offer that follows a declined one is a new intent, even if the first one's answer was lost.
  const subject = `${id} ${version}`;
  if (drawOffer === rivalOf(side)) {
    return (
      <>
        <CommandButton command="acceptDraw" look="gold" subject={subject} run={offer}>
          <Handshake /> {text.acceptDraw}
        </CommandButton>
        <CommandButton
          command="declineDraw"
          subject={subject}
          run={async (api) => keepTable(await api.declineDraw({ id }))}
        >
          {text.declineDraw}
        </CommandButton>
      </>
    );
  }
  if (seatAt(match, rivalOf(side)).bot && !canClaimDraw) return null;
  return (
    <CommandButton
      command="offerDraw"
      look={canClaimDraw ? 'gold' : ''}
      disabled={drawOffer === side && !canClaimDraw}
      subject={subject}
      run={offer}
    >
      <Handshake /> {canClaimDraw ? text.claimDraw : text.offerDraw}
    </CommandButton>
  );
}

/** A player's ways to end a match other than by its moves. */
export function Offers(props: OffersProps) {
  const { match, side } = props;
  const game = useGames().data?.find(({ id }) => id === match.game);
  return (
    <div className="row offers">
      {game?.draws && <Draw {...props} />}
      <Confirmation
        command="resign"
        label={text.resign}
        warning={matchText.concedeWarning(nameOf(seatAt(match, rivalOf(side)).player))}
        send={(api) => api.resign({ id: match.id })}
      />
    </div>
  );
}
