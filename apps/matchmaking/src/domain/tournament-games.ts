import type { EventData, MatchmakingEvent, Pair, Side } from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { closeTicket, type Seat } from './seat.js';
import { busyness, type Entrant, unfitness } from './start-match.js';

export type Absence = EventData<'PairingMissed'>['absent'];

/** A ticket could no longer be matched. */
export function keepSeat(seat: Seat, tournamentId: string): MatchmakingEvent[] {
  return [
    { type: 'SeatKept', data: { playerId: seat.playerId, tournamentId } },
    ...closeTicket(seat, 'expired'),
  ];
}

export function letSeatGo({ playerId }: Seat, tournamentId: string): MatchmakingEvent[] {
  return [{ type: 'SeatLetGo', data: { playerId, tournamentId } }];
}

/** A kept seat is free to any tournament. One who has entered two is busy only while they play. */
export function asContestant(entrant: Entrant): Entrant {
  return { ...entrant, seat: { ...entrant.seat, keptFor: [] } };
}

export function absenceOf(sides: Pair<Entrant>, game: InstalledGame): Absence {
  return sides.flatMap((entrant, index) => {
    const refusal = unfitness(entrant, game, 'You') ?? busyness(entrant, 'You');
    return refusal ? { side: (index + 1) as Side, code: refusal.refused } : [];
  });
}

/** For an obstacle that is neither player's own, such as a game that is no longer offered. */
export function bothAbsent(code: string): Absence {
  return ([1, 2] as const).map((side) => ({ side, code }));
}
