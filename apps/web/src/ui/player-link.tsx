import type { Ref } from '@duelog/client';
import { Link } from 'wouter';
import { Avatar } from '../art/avatar.js';
import { nameOf } from '../language/words.text.js';

export function PlayerName({ player }: { player: Ref }) {
  return (
    <span className="player-link">
      <Avatar player={player} />
      <bdi>{nameOf(player)}</bdi>
    </span>
  );
}

/** The bot and deleted players have no page. */
export function PlayerLink({ player }: { player: Ref }) {
  if (player.id === 'bot' || player.nickname === null) return <PlayerName player={player} />;
  return (
    <Link className="player-link" href={`/players/${player.id}`}>
      <Avatar player={player} />
      <bdi>{player.nickname}</bdi>
    </Link>
  );
}
