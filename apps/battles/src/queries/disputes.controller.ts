import {
  battlesCalls,
  type BattlesEvent,
  type DisputeRecord,
  type InputOf,
  isRefusal,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore } from '@duelog/event-store';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { disputeStatus } from '../domain/disputes.js';
import { matchStream, resultOf } from '../domain/match.js';
import { disputantsView, disputesView } from '../views/disputes.view.js';

const cursorSchema = z.strictObject({ dispute: z.int() });

@Controller()
export class DisputesController {
  private readonly disputantOf;

  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly views: Views,
  ) {
    this.disputantOf = views.finder(disputantsView);
  }

  @Answers(battlesCalls.listDisputes)
  async list({ limit, cursor, playerId, settled }: InputOf<typeof battlesCalls.listDisputes>) {
    const start = decodeCursor(cursor, cursorSchema);
    if (isRefusal(start)) return start;
    const rows = await this.views
      .collection(disputesView)
      .find({
        ...(playerId && { playerIds: playerId }),
        settled: { $in: settled === undefined ? [false, true] : [settled] },
        position: { $lt: start.after?.dispute ?? Infinity },
      })
      .sort({ position: -1 })
      .limit(limit + 1)
      .toArray();
    const { items, nextCursor } = pageOf(rows, limit, ({ position }) => ({ dispute: position }));
    return { items: await Promise.all(items.map(({ _id }) => this.recordOf(_id))), nextCursor };
  }

  private async recordOf(matchId: string): Promise<DisputeRecord> {
    const { state: match } = await this.store.load(matchStream, matchId);
    if (!match?.ending) throw new Error(`The disputed match ${matchId} has not ended.`);
    const sides = match.terms.sides.map(async ({ playerId }, index) => ({
      playerId,
      report: match.reports[index] ?? null,
      disputes: playerId ? ((await this.disputantOf(playerId))?.disputes ?? 0) : 0,
    }));
    return {
      matchId,
      game: match.terms.game,
      status: disputeStatus(match),
      sides: await Promise.all(sides),
      result: resultOf(match),
      disputedAt: match.ending.endedAt,
    };
  }
}
