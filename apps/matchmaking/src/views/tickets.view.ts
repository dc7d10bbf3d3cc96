import type { Recorded } from '@duelog/contracts';
import { defineView, View, type ViewBatch } from '@duelog/event-log';
import { Controller } from '@nestjs/common';
import { Schema } from 'mongoose';

/** A ticket that is waiting. */
export interface TicketRow {
  _id: string;
  playerId: string;
  game: string;
  rating: number;
  sinceMs: number;
  expiresAtMs: number;
}

export const ticketsView = defineView(
  'tickets',
  new Schema<TicketRow>({
    _id: String,
    playerId: String,
    game: String,
    rating: Number,
    sinceMs: Number,
    expiresAtMs: Number,
  }),
);

@Controller()
export class TicketsView {
  @View('matchmaking', ['TicketOpened', 'TicketClosed'])
  project(events: Recorded<'TicketOpened' | 'TicketClosed'>[], batch: ViewBatch) {
    for (const { type, data, at } of events) {
      if (type === 'TicketClosed') {
        batch.delete(ticketsView, data.ticketId);
      } else {
        const { ticketId: _id, playerId, game, rating } = data;
        batch.insert(ticketsView, {
          _id,
          playerId,
          game,
          rating,
          sinceMs: Date.parse(at),
          expiresAtMs: Date.parse(data.expiresAt),
        });
      }
    }
  }
}
