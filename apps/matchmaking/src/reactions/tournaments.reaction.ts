import type { MatchmakingEvent, Recorded } from '@duelog/contracts';
import { EventStore, reactionTo } from '@duelog/event-store';
import { Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { TournamentGames } from '../commands/tournament-games.js';
import { seatStream } from '../domain/seat.js';
import { keepSeat, letSeatGo } from '../domain/tournament-games.js';

const byTournament = ({ data }: { data: { tournamentId: string } }) => [data.tournamentId];

@Controller()
export class TournamentsReaction {
  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly games: TournamentGames,
  ) {}

  @Reaction('tournaments', ['FieldChanged'], byTournament)
  async keepSeats(event: Recorded<'FieldChanged'>) {
    const { tournamentId, joined, left } = event.data;
    const change = (decide: typeof keepSeat) => (playerId: string) =>
      this.store.execute(reactionTo(event, `field/${event.position}/${playerId}`), async ({ load }) =>
        decide(await load(seatStream, playerId), tournamentId),
      );
    await Promise.all([...joined.map(change(keepSeat)), ...left.map(change(letSeatGo))]);
  }

  @Reaction('tournaments', ['GamesCalled'], byTournament)
  async call(event: Recorded<'GamesCalled'>) {
    const { tournamentId: id, game, pool, calls } = event.data;
    await Promise.all(
      calls.map(({ playerIds, ...leg }) =>
        this.games.call({ tournament: { id, ...leg }, game, pool, playerIds }, reactionTo(event)),
      ),
    );
  }

  @Reaction('tournaments', ['GameCalledOff'], byTournament)
  async callOff(event: Recorded<'GameCalledOff'>) {
    const { tournamentId: id, matchId, ...leg } = event.data;
    if (!matchId) await this.games.callOff({ id, ...leg }, reactionTo(event));
  }
}
