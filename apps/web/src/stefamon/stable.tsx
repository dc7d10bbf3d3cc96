import { useViewer } from '../api/duelog.js';
import type { HallProps } from '../play/hall.js';
import { PlayCard } from '../play/play-card.js';
import { Shop } from './shop.js';
import { text } from './stefamon.text.js';
import { Team } from './team.js';
import './stefamon.css';

export function Stable({ game, belongings: { team } }: HallProps) {
  return (
    <div className="stable">
      {useViewer() && <Team team={team} />}
      <PlayCard game={game} obstacle={team.length === 0 ? text.buyFirst : undefined} />
      <Shop team={team} />
    </div>
  );
}
