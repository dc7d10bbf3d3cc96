import {
  type InputOf,
  isRefusal,
  matchmakingCalls,
  type MatchmakingEvent,
  openChallengeRecord,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore } from '@duelog/event-store';
import { Answers, decodeCursor, pageOf, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { seatStream, shownTicket } from '../domain/seat.js';
import { challengesView } from '../views/challenges.view.js';

const cursorSchema = z.strictObject({ challenge: z.int() });

@Controller()
export class SeatsController {
  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly views: Views,
    private readonly runtime: Runtime,
  ) {}

  @Answers(matchmakingCalls.seat)
  async seat({ playerId }: InputOf<typeof matchmakingCalls.seat>) {
    const { state: seat, position } = await this.store.loadAsOf(seatStream, playerId, 'head');
    return {
      currentMatchId: seat.match?.id ?? null,
      directMatches: seat.directMatches,
      ticket: shownTicket(seat),
      position,
    };
  }

  @Answers(matchmakingCalls.challenges)
  async challenges({ playerId, limit, cursor }: InputOf<typeof matchmakingCalls.challenges>) {
    const start = decodeCursor(cursor, cursorSchema);
    if (isRefusal(start)) return start;
    const filter = {
      status: 'open' as const,
      expiresAt: { $gt: new Date(this.runtime.clock.nowMs()).toISOString() },
      position: { $lt: start.after?.challenge ?? Infinity },
    };
    const newestAs = (role: 'challengerId' | 'opponentId') =>
      this.views
        .collection(challengesView)
        .find(
          { [role]: playerId, ...filter },
          { hint: { [role]: 1, position: -1 }, sort: { position: -1 }, limit: limit + 1 },
        )
        .toArray();
    const rows = (await Promise.all([newestAs('challengerId'), newestAs('opponentId')]))
      .flat()
      .sort((a, b) => b.position - a.position);
    const { items, nextCursor } = pageOf(rows, limit, ({ position }) => ({ challenge: position }));
    return {
      items: items.map(({ _id, position, status, createdAt, ...sent }) =>
        openChallengeRecord({ challengeId: _id, ...sent }, createdAt),
      ),
      nextCursor,
    };
  }
}
