import type { Match } from '@duelog/client';
import { Crown } from 'lucide-react';
import { PlayerLink } from '../ui/player-link.js';
import { text } from './matches.text.js';
import { seatAt, type Side } from './sides.js';

interface FaceoffProps {
  match: Match;
  crowned?: Match['result'];
  acting?: Side;
}

export function Faceoff({ match, crowned, acting }: FaceoffProps) {
  const corner = (side: Side) => (
    <div className="corner" data-acting={acting === side}>
      {crowned === side && <Crown className="crown" role="img" aria-label={text.winner} />}
      <PlayerLink player={seatAt(match, side).player} />
    </div>
  );
  return (
    <div className="faceoff">
      {corner(1)}
      <span className="versus" aria-hidden>
        VS
      </span>
      {corner(2)}
    </div>
  );
}
