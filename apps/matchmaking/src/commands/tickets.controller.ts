import {
  type InputOf,
  isRefusal,
  matchmakingCalls,
  type MatchmakingEvent,
  unknownGame,
} from '@duelog/contracts';
import { confirming, done, EventStore, type Origin } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { seatStream, shownTicket } from '../domain/seat.js';
import { cancelTicket, openTicket } from '../domain/tickets.js';
import { clockAt } from './clock-at.js';
import { Starter } from './starter.js';

@Controller()
export class TicketsController {
  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly games: Games,
    private readonly starter: Starter,
    private readonly runtime: Runtime,
  ) {}

  @Answers(matchmakingCalls.openTicket)
  async open(
    { playerId, game: gameId, rating, ...choice }: InputOf<typeof matchmakingCalls.openTicket>,
    origin: Origin,
  ) {
    const game = this.games.find(gameId);
    if (!game) return unknownGame();
    const outcome = await this.starter.executeWhenFree(origin, async (context) => {
      const clock = clockAt(context.nowMs, this.runtime.settings);
      const entrant = await this.starter.entrant(context, playerId, game);
      return confirming(
        'TicketOpened',
        openTicket(entrant, game, { ticketId: uuid(), rating: Math.round(rating), ...choice }, clock),
      );
    });
    if (isRefusal(outcome)) return outcome;
    const { state: seat } = await this.store.load(seatStream, playerId, outcome.position);
    return shownTicket(seat)!;
  }

  @Answers(matchmakingCalls.cancelTicket)
  async cancel({ playerId }: InputOf<typeof matchmakingCalls.cancelTicket>, origin: Origin) {
    const outcome = await this.store.execute(origin, async ({ load }) =>
      confirming('TicketClosed', cancelTicket(await load(seatStream, playerId))),
    );
    return done(outcome);
  }
}
