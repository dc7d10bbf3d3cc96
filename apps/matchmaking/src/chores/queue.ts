import { isRefusal, type MatchmakingEvent, type Pair } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore, timer } from '@duelog/event-store';
import { Games, type InstalledGame } from '@duelog/game-kit/installed';
import { Chores } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Starter } from '../commands/starter.js';
import { pairTickets } from '../domain/pairing.js';
import { closeTicket, seatStream } from '../domain/seat.js';
import { type Entrant, unfitness } from '../domain/start-match.js';
import { holdsTicket } from '../domain/tickets.js';
import { type TicketRow, ticketsView } from '../views/tickets.view.js';

const ROUND_MS = 1_000;
/** A round takes the oldest tickets. Any beyond these wait for the next. */
export const MAX_TICKETS_PER_ROUND = 50_000;
const MAX_CONCURRENT_COMMITS = 1_000;

/** Pairs the waiting tickets once a second. The view only proposes: each seat's own stream has the last word. */
@Injectable()
export class Queue {
  private readonly limit = pLimit(MAX_CONCURRENT_COMMITS);

  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly views: Views,
    private readonly games: Games,
    private readonly starter: Starter,
    chores: Chores,
  ) {
    chores.every('queue', ROUND_MS, (nowMs) => this.round(nowMs));
  }

  private async round(nowMs: number): Promise<void> {
    const rows = await this.views
      .collection(ticketsView)
      .find()
      .sort({ _id: 1 })
      .limit(MAX_TICKETS_PER_ROUND)
      .toArray();
    const isLive = (row: TicketRow) => row.expiresAtMs > nowMs && this.games.find(row.game) !== undefined;
    const lapses = rows.filter((row) => !isLive(row)).map((row) => () => this.lapse(row));
    const starts = this.games.all().flatMap((game) => {
      const waiting = rows
        .filter((row) => row.game === game.id && isLive(row))
        .map((row) => ({ ...row, id: row._id }));
      return pairTickets(waiting, nowMs).map((pair) => () => this.start(game, pair));
    });
    await Promise.all([...lapses, ...starts].map((work) => this.limit(work)));
  }

  private async lapse({ _id, playerId }: TicketRow): Promise<void> {
    await this.store.execute(timer('queue'), async ({ load }) => {
      const seat = await load(seatStream, playerId);
      return holdsTicket(seat, _id) ? closeTicket(seat, 'expired') : [];
    });
  }

  private async start(game: InstalledGame, tickets: Pair<TicketRow>): Promise<void> {
    await this.store.execute(timer('queue'), async (context) => {
      const load = ({ playerId }: TicketRow) => this.starter.entrant(context, playerId, game);
      const sides = await Promise.all([load(tickets[0]), load(tickets[1])]);
      if (!holdsTicket(sides[0].seat, tickets[0]._id) || !holdsTicket(sides[1].seat, tickets[1]._id))
        return [];

      // A player who has left or sold their team would be paired in vain, round after round.
      const cannotPlay = (side: Entrant) => !side.online || unfitness(side, game, 'You') !== undefined;
      if (sides.some(cannotPlay))
        return sides.filter(cannotPlay).flatMap(({ seat }) => closeTicket(seat, 'expired'));
      const verdict = await this.starter.decide(context, { game, startedBy: 'queue', sides });
      return isRefusal(verdict) ? [] : verdict;
    });
  }
}
