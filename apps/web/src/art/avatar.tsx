import { Bot } from 'lucide-react';
import { hashOf } from './genome.js';
import './art.css';

export function Avatar({ player }: { player: { id: string; nickname: string | null } }) {
  const [initial = '?'] = player.nickname ?? '';
  return (
    <span className="avatar" aria-hidden data-initial={initial} style={{ '--hue': hashOf(player.id) % 360 }}>
      {player.id === 'bot' && <Bot />}
    </span>
  );
}
