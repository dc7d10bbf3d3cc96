import { openChallengeRecord, type Recorded } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { partiesOf, presentChallenge } from '../matchmaking/challenges.js';
import { Directory, type Names } from '../players/directory.js';
import { Services } from '../services/services.js';
import { LogTails } from './log-tails.js';
import type { Subscriber } from './subscriber.js';
import { Subscribers } from './subscribers.js';

const SEAT_EVENTS = ['TicketOpened', 'TicketClosed', 'ChallengeSent', 'ChallengeClosed'] as const;
type SeatEvent = Recorded<(typeof SEAT_EVENTS)[number]>;

/** Tells players what becomes of their tickets and challenges. */
@Injectable()
export class SeatPushes {
  constructor(
    private readonly tails: LogTails,
    private readonly subscribers: Subscribers,
    private readonly services: Services,
    private readonly directory: Directory,
  ) {
    tails.listen('matchmaking', SEAT_EVENTS, (events) => this.pushAll(events));
  }

  private async pushAll(all: SeatEvent[]): Promise<void> {
    if (this.subscribers.isEmpty) return;
    const events = all.filter((event) => this.subscribers.includeAny(playersOf(event)));
    const last = events.at(-1);
    if (!last) return;
    const namesMatch = events.some(({ data }) => 'matchId' in data && data.matchId !== null);

    await this.tails.retryForever(async () => {
      await this.services.effects.require(namesMatch ? [...SEAT_EVENTS, 'MatchStarted'] : SEAT_EVENTS, {
        matchmaking: last.position,
      });
      const names = await this.directory.names(events.flatMap(playersOf));
      for (const event of events) {
        for (const subscriber of playersOf(event).flatMap((playerId) => this.subscribers.of(playerId)))
          push(subscriber, event, names);
      }
    });
  }
}

function playersOf({ data }: SeatEvent): string[] {
  return 'playerId' in data ? [data.playerId] : partiesOf(data);
}

function push(
  subscriber: Subscriber,
  { type, data, position, at: createdAt }: SeatEvent,
  names: Names,
): void {
  const origin = { source: 'matchmaking', position } as const;
  switch (type) {
    case 'TicketOpened': {
      const { ticketId: id, game, pool = null, group = null, expiresAt } = data;
      return subscriber.push(origin, 'ticket.opened', {
        id,
        game,
        pool,
        group,
        status: 'waiting',
        matchId: null,
        createdAt: data.createdAt ?? createdAt,
        expiresAt,
      });
    }
    case 'TicketClosed': {
      const { ticketId: id, game, status, matchId } = data;
      return subscriber.push(origin, `ticket.${status}`, { id, game, status, matchId });
    }
    case 'ChallengeSent': {
      const name = data.opponentId === subscriber.caller.playerId ? 'challenge.received' : 'challenge.sent';
      return subscriber.push(origin, name, presentChallenge(openChallengeRecord(data, createdAt), names));
    }
    case 'ChallengeClosed': {
      const { challengeId: id, ...facts } = data;
      return subscriber.push(origin, 'challenge.closed', presentChallenge({ id, ...facts }, names));
    }
  }
}
