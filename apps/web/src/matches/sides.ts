import type { Match, MatchSide } from '@duelog/client';
import type { Side } from '@duelog/contracts';

export type { Side };

export const SIDES = [1, 2] as const;

export const rivalOf = (side: Side): Side => (side === 1 ? 2 : 1);

export function seatAt(match: Pick<Match, 'sides'>, side: Side): MatchSide {
  const seat = match.sides[side - 1];
  if (!seat) throw new Error('A match has two sides.');
  return seat;
}

export const sideOf = (match: Match, playerId: string | undefined) =>
  SIDES.find((side) => seatAt(match, side).player.id === playerId);
