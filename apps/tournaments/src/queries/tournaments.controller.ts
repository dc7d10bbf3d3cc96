import {
  type InputOf,
  isRefusal,
  type PlacingRecord,
  tournamentsCalls as calls,
  tournamentStatusSchema,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { Answers, decodeCursor, encodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Tournaments } from '../commands/tournaments.js';
import { pairingRecord, placingRecords, roundRecord } from '../domain/records.js';
import { noSuchBoard } from '../domain/refusals.js';
import { boardAt, type Tournament } from '../domain/tournament.js';
import { tournamentLists, tournamentsView } from '../views/tournaments.view.js';

const listCursorSchema = z.strictObject({ tournament: z.int() });
const standingsCursorSchema = z.strictObject({ placing: z.int().min(0) });

@Controller()
export class TournamentsController {
  /** Many watch one tournament, and its state is replaced whenever it changes. */
  private readonly placings = new WeakMap<Tournament, PlacingRecord[]>();

  constructor(
    private readonly views: Views,
    private readonly tournaments: Tournaments,
  ) {}

  @Answers(calls.list)
  async list({ limit, cursor, game, status, playerId }: InputOf<typeof calls.list>) {
    const start = decodeCursor(cursor, listCursorSchema);
    if (isRefusal(start)) return start;
    const filter = {
      ...(playerId && { playerIds: playerId }),
      ...(game && { game }),
      status: { $in: status ? [status] : tournamentStatusSchema.options },
      position: { $lt: start.after?.tournament ?? Infinity },
    };
    const rows = await this.views
      .collection(tournamentsView)
      .find(filter, { projection: { position: 1 }, hint: tournamentLists.fitting(filter) })
      .sort({ position: -1 })
      .limit(limit + 1)
      .toArray();
    const { items, nextCursor } = pageOf(rows, limit, ({ position }) => ({ tournament: position }));
    const shown = await Promise.all(items.map(({ _id }) => this.tournaments.show(_id)));
    return { items: shown.flatMap((tournament) => (isRefusal(tournament) ? [] : tournament)), nextCursor };
  }

  @Answers(calls.tournament)
  tournament({ tournamentId }: InputOf<typeof calls.tournament>) {
    return this.tournaments.show(tournamentId);
  }

  @Answers(calls.round)
  async round({ tournamentId, round }: InputOf<typeof calls.round>) {
    const tournament = await this.tournaments.load(tournamentId);
    return isRefusal(tournament) ? tournament : (roundRecord(tournament, round) ?? noSuchBoard());
  }

  @Answers(calls.pairing)
  async pairing({ tournamentId, ...place }: InputOf<typeof calls.pairing>) {
    const tournament = await this.tournaments.load(tournamentId);
    if (isRefusal(tournament)) return tournament;
    return boardAt(tournament, place) ? pairingRecord(tournament, place) : noSuchBoard();
  }

  @Answers(calls.standings)
  async standings({ tournamentId, limit, cursor, cards }: InputOf<typeof calls.standings>) {
    const start = decodeCursor(cursor, standingsCursorSchema);
    if (isRefusal(start)) return start;
    const tournament = await this.tournaments.load(tournamentId);
    if (isRefusal(tournament)) return tournament;
    const all = this.placings.get(tournament) ?? placingRecords(tournament);
    this.placings.set(tournament, all);
    const from = start.after?.placing ?? 0;
    return {
      items: all
        .slice(from, from + limit)
        .map(({ card, ...placing }) => (cards ? { ...placing, card } : placing)),
      nextCursor: from + limit < all.length ? encodeCursor({ placing: from + limit }) : null,
    };
  }
}
