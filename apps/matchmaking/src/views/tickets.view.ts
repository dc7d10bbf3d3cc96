import type { EventData, Recorded } from '@duelog/contracts';
import { defineView, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';

/** A ticket that is waiting. */
export interface TicketRow {
  _id: string;
  playerId: string;
  game: string;
  pool?: string;
  group?: string;
  rating: number;
  sinceMs: number;
  expiresAtMs: number;
  avoids?: EventData<'TicketOpened'>['avoids'];
}

export const ticketsView = defineView<TicketRow>('tickets');

@Projects(ticketsView)
export class TicketsView {
  @View('matchmaking', ['TicketOpened', 'TicketClosed'])
  project(events: Recorded<'TicketOpened' | 'TicketClosed'>[], batch: ViewBatch) {
    for (const { type, data, at } of events) {
      if (type === 'TicketClosed') {
        batch.delete(ticketsView, data.ticketId);
      } else {
        const { ticketId: _id, playerId, game, pool, group, rating, avoids, createdAt = at } = data;
        batch.insert(ticketsView, {
          _id,
          playerId,
          game,
          rating,
          sinceMs: Date.parse(createdAt),
          expiresAtMs: Date.parse(data.expiresAt),
          ...(pool && { pool }),
          ...(group && { group }),
          ...(avoids && { avoids }),
        });
      }
    }
  }
}
