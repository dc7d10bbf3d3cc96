import type { MatchmakingEvent, Recorded } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore, reactionTo } from '@duelog/event-store';
import { Reaction, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { clockAt } from '../commands/clock-at.js';
import { invitationStream } from '../domain/invitations.js';
import { closeChallenge, type Seat, seatStream } from '../domain/seat.js';
import { barSeat, lapseOffers, releaseSeats, setCasual, unbarSeat } from '../domain/seating.js';
import { lapseTicketOffline } from '../domain/tickets.js';
import { challengesView } from '../views/challenges.view.js';

const byPlayer = ({ data }: { data: { playerId: string } }) => [data.playerId];

/** Keeps seats in step with the other logs. Each decider does nothing when its work is already done. */
@Controller()
export class SeatsReaction {
  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly views: Views,
    private readonly runtime: Runtime,
  ) {}

  @Reaction('battles', ['MatchEnded'], () => [])
  async release(event: Recorded<'MatchEnded'>) {
    const { sides, recorded } = event.data;
    if (recorded) return;
    await this.store.execute(reactionTo(event), async ({ load, nowMs }) => {
      const seats = sides.flatMap(({ playerId }) => (playerId ? load(seatStream, playerId) : []));
      return releaseSeats(await Promise.all(seats), event.data, clockAt(nowMs, this.runtime.settings));
    });
  }

  @Reaction('accounts', ['PresenceChanged'], byPlayer)
  async lapseTicket(event: Recorded<'PresenceChanged'>) {
    if (!event.data.online)
      await this.change(event, event.data.playerId, (seat) => lapseTicketOffline(seat, event.position));
  }

  @Reaction('accounts', ['PlayerLeft'], byPlayer)
  async lapseOffers(event: Recorded<'PlayerLeft'>) {
    await this.change(event, event.data.playerId, (seat) => lapseOffers(seat, event.at));
  }

  @Reaction('accounts', ['PlayerBanned', 'PlayerDeleted'], byPlayer)
  async bar(event: Recorded<'PlayerBanned' | 'PlayerDeleted'>) {
    const { playerId } = event.data;
    const reason = event.type === 'PlayerBanned' ? 'player_banned' : 'player_deleted';
    await this.store.execute(reactionTo(event), async ({ load }) => {
      const seat = await load(seatStream, playerId);
      // The commit takes the next key of each invitation that it withdraws.
      await Promise.all(seat.invitations.map(({ id }) => load(invitationStream, id)));
      return barSeat(seat, reason, event.position);
    });

    // Challenges live in their senders' seats. If this runs late, those sent after an unban must stay.
    const received = await this.views
      .model(challengesView)
      .find({ status: 'open', opponentId: playerId })
      .lean();
    if (!(await this.store.load(seatStream, playerId)).state.barred) return;
    await Promise.all(
      received.map(({ _id, challengerId }) =>
        this.change(event, challengerId, (seat) => closeChallenge(seat, _id, 'expired')),
      ),
    );
  }

  @Reaction('accounts', ['PlayerUnbanned'], byPlayer)
  async unbar(event: Recorded<'PlayerUnbanned'>) {
    await this.change(event, event.data.playerId, (seat) => unbarSeat(seat, event.position));
  }

  @Reaction('accounts', ['GuestChanged'], byPlayer)
  async setCasual(event: Recorded<'GuestChanged'>) {
    const { playerId, guest } = event.data;
    await this.change(event, playerId, (seat) => setCasual(seat, guest === 'casual', event.position));
  }

  private async change(
    event: Recorded,
    playerId: string,
    decide: (seat: Seat) => MatchmakingEvent[],
  ): Promise<void> {
    await this.store.execute(reactionTo(event), async ({ load }) => decide(await load(seatStream, playerId)));
  }
}
