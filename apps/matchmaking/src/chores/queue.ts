import { isRefusal, type MatchmakingEvent } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore, timer } from '@duelog/event-store';
import { GameFailure, Games, orFailure } from '@duelog/game-kit/installed';
import { Chores, Rest } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Starter } from '../commands/starter.js';
import { type Line, linesOf, matchesOf } from '../domain/lines.js';
import type { Waiting } from '../domain/pairing.js';
import { closeTicket, seatStream } from '../domain/seat.js';
import { balanceSides, type Entrant, unfitness } from '../domain/start-match.js';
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

  private async round(nowMs: number): Promise<Rest | void> {
    const found = await this.views
      .collection(ticketsView)
      .find()
      .sort({ _id: 1 })
      .limit(MAX_TICKETS_PER_ROUND)
      .toArray();
    if (found.length === 0) return new Rest();
    const rows = found.map((row) => ({ ...row, id: row._id }));
    const { lines, lapsed } = linesOf(rows, (id) => this.games.find(id), nowMs);
    const lapses = lapsed.map((row) => () => this.lapse(row));
    const starts = lines.flatMap((line) =>
      matchesOf(line, nowMs).map((tickets) => () => this.start(line, tickets)),
    );
    await Promise.all([...lapses, ...starts].map((work) => this.limit(work)));
  }

  private async lapse({ _id, playerId }: TicketRow): Promise<void> {
    await this.store.execute(timer('queue'), async ({ load }) => {
      const seat = await load(seatStream, playerId);
      return holdsTicket(seat, _id) ? closeTicket(seat, 'expired') : [];
    });
  }

  /** One ticket alone gets the bot. */
  private async start({ game, pool, group }: Line<Waiting>, tickets: Waiting[]): Promise<void> {
    await this.store.execute(timer('queue'), async (context) => {
      const sides = await Promise.all(
        tickets.map(({ playerId }) => this.starter.entrant(context, playerId, game)),
      );
      if (!sides.every(({ seat }, index) => holdsTicket(seat, tickets[index]!.id))) return [];

      // A player who has left or sold their team would be paired in vain, round after round.
      const cannotPlay = (side: Entrant) => !side.online || unfitness(side, game, 'You') !== undefined;
      if (sides.some(cannotPlay))
        return sides.filter(cannotPlay).flatMap(({ seat }) => closeTicket(seat, 'expired'));
      const [first, second] = sides as [Entrant, Entrant?];
      const bot = second ? undefined : await orFailure(this.starter.drawBot(game));
      if (bot instanceof GameFailure || isRefusal(bot)) return closeTicket(first.seat, 'expired');
      const verdict = await this.starter.decide(context, {
        game,
        pool: pool.id,
        startedBy: 'queue',
        isGrouped: group !== undefined,
        sides: second ? balanceSides([first, second], game) : [first, bot!],
      });
      return isRefusal(verdict) ? [] : verdict;
    });
  }
}
