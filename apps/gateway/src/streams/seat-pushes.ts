import { type Chain, chains, type Commit, type Recorded, recordedEvents } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { ChainFollower } from '../backends/chain-follower.js';
import { partiesOf, presentChallenge } from '../matchmaking/challenges.js';
import { Directory, type Names } from '../players/directory.js';
import { LogTails } from './log-tails.js';
import type { Subscriber } from './subscriber.js';
import { Subscribers } from './subscribers.js';

type SeatEvent = Recorded<'TicketOpened' | 'TicketClosed' | 'ChallengeSent' | 'ChallengeClosed'>;

/** Everywhere that a commit of matchmaking shows, if it may have started a match. */
export const SEAT_AND_MATCH: Chain = [...chains.seat, ...chains.matchStart];

/** Tells players what becomes of their tickets and challenges. */
@Injectable()
export class SeatPushes {
  constructor(
    private readonly tails: LogTails,
    private readonly subscribers: Subscribers,
    private readonly follower: ChainFollower,
    private readonly directory: Directory,
  ) {
    tails.listen('matchmaking', (commits) => this.pushAll(commits));
  }

  private async pushAll(commits: Commit[]): Promise<void> {
    if (this.subscribers.isEmpty) return;
    const events = recordedEvents('matchmaking', commits)
      .filter(isSeatEvent)
      .filter((event) => this.subscribers.includeAny(playersOf(event)));
    const last = events.at(-1);
    if (!last) return;
    const namesMatch = events.some(({ data }) => 'matchId' in data && data.matchId !== null);

    await this.tails.insist(async () => {
      await this.follower.require(namesMatch ? SEAT_AND_MATCH : chains.seat, last.position);
      const names = await this.directory.names(events.flatMap(playersOf));
      for (const event of events) {
        for (const subscriber of playersOf(event).flatMap((playerId) => this.subscribers.of(playerId)))
          push(subscriber, event, names);
      }
    });
  }
}

function isSeatEvent(event: Recorded): event is SeatEvent {
  return ['TicketOpened', 'TicketClosed', 'ChallengeSent', 'ChallengeClosed'].includes(event.type);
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
      const { ticketId: id, game, expiresAt } = data;
      return subscriber.push(origin, 'ticket.opened', {
        id,
        game,
        status: 'waiting',
        matchId: null,
        createdAt,
        expiresAt,
      });
    }
    case 'TicketClosed': {
      const { ticketId: id, game, status, matchId } = data;
      return subscriber.push(origin, `ticket.${status}`, { id, game, status, matchId });
    }
    case 'ChallengeSent': {
      const { challengeId: id, ...facts } = data;
      const name = facts.opponentId === subscriber.caller.playerId ? 'challenge.received' : 'challenge.sent';
      return subscriber.push(
        origin,
        name,
        presentChallenge({ id, ...facts, status: 'open' as const, createdAt }, names),
      );
    }
    case 'ChallengeClosed': {
      const { challengeId: id, ...facts } = data;
      return subscriber.push(origin, 'challenge.closed', presentChallenge({ id, ...facts }, names));
    }
  }
}
