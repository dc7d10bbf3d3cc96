import { randomInt } from 'node:crypto';
import { kindOfGame, type MatchmakingEvent, type Refusal, refuse } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore } from '@duelog/event-store';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import type { mongo } from 'mongoose';
import { seatStream } from '../domain/seat.js';
import { canBeDrawn, type Entrant } from '../domain/start-match.js';
import { kitsView, LOTS, presenceView } from '../views/roster.view.js';
import { clockAt } from './clock-at.js';
import { Starter } from './starter.js';

/** How many free players a draw is made among, where the game has no view on it. */
const DRAW_SIZE = 16;
/** The most players that one scan looks at before it gives up. */
export const MAX_SCANNED_PLAYERS = 2_000;

type Scan = mongo.FindCursor<{ _id: string; playerId?: string }>;

/** Draws a random opponent at a cost that does not grow with the number of players. */
@Injectable()
export class OpponentDraw {
  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly views: Views,
    private readonly starter: Starter,
    private readonly runtime: Runtime,
  ) {}

  async draw(asker: Entrant, game: InstalledGame): Promise<Entrant | Refusal> {
    const candidates = await this.candidates(asker, game);
    // One whom a battle holds for a moment will do, but only if nobody else is free.
    const free = candidates.filter(({ seat }) => !seat.match);
    const pool = free.length > 0 ? free : candidates;
    const drawn = pool[randomInt(Math.max(pool.length, 1))];
    return (
      drawn ??
      refuse('no_opponent', `Nobody is free to play ${game.name} now. Try again later, or join the queue.`)
    );
  }

  private async candidates(asker: Entrant, game: InstalledGame): Promise<Entrant[]> {
    const lot = randomInt(LOTS);
    const ring = [{ lot: { $gte: lot } }, { lot: { $lt: lot } }];
    const take = (scans: Scan[], count: number) => this.take(scans, count, asker, game);
    if (!game.profileGame) {
      // Every player can play such a game, and we know of those who have been online.
      const online = kindOfGame(game).needsPresence || { $in: [true, false] };
      const presence = this.views.collection(presenceView);
      return take(
        ring.map((part) => presence.find({ online, ...part }).sort({ lot: 1 })),
        DRAW_SIZE,
      );
    }

    const kits = (filter: object, order: 1 | -1) =>
      this.views
        .collection(kitsView)
        .find({ game: game.profileGame, ...filter }, { projection: { playerId: 1 } })
        .sort({ level: order, lot: order });
    const level = asker.kit?.level ?? 0;
    const count = game.opponents?.nearest ?? DRAW_SIZE;
    const equals = await take(
      ring.map((part) => kits({ level, ...part }, 1)),
      count,
    );
    if (equals.length >= count) return equals;
    const others = await Promise.all([
      take([kits({ level: { $gt: level } }, 1)], count),
      take([kits({ level: { $lt: level } }, -1)], count),
    ]);
    const distance = ({ kit }: Entrant) => Math.abs((kit?.level ?? 0) - level);
    return [...equals, ...others.flat()].sort((a, b) => distance(a) - distance(b)).slice(0, count);
  }

  /** The first players of the scans whom the asker could start a match against. */
  private async take(scans: Scan[], count: number, asker: Entrant, game: InstalledGame): Promise<Entrant[]> {
    const found: Entrant[] = [];
    const clock = clockAt(this.runtime.clock.nowMs(), this.runtime.settings);
    for (const scan of scans) {
      if (found.length >= count) break;
      scan.limit(MAX_SCANNED_PLAYERS).batchSize(2 * count);
      while (found.length < count && (await scan.hasNext())) {
        const ids = scan.readBufferedDocuments().map((row) => row.playerId ?? row._id);
        const entrants = await Promise.all(
          ids.filter((id) => id !== asker.seat.playerId).map((id) => this.look(id, game)),
        );
        found.push(...entrants.filter((entrant) => canBeDrawn(entrant, asker, game, clock)));
      }
      await scan.close();
    }
    return found.slice(0, count);
  }

  private look(playerId: string, game: InstalledGame): Promise<Entrant> {
    const seat = this.store.load(seatStream, playerId).then(({ state }) => state);
    return this.starter.entrantAt(seat, playerId, game, { presence: kindOfGame(game).needsPresence });
  }
}
