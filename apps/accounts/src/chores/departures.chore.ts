import { timer } from '@duelog/event-store';
import { Chores, Rest } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { Players } from '../commands/players.js';
import { leave } from '../domain/logins.js';
import { Activity } from '../storage/activity.js';
import { type ClosedStream, Streams } from '../storage/streams.js';

/** Long enough for a page to reload, or a client to reconnect. */
const LEAVING_MS = 15_000;
const SWEEP_MS = 500;
/** A stream that closes meanwhile, or whose gateway dies, is still seen before its player has left. */
const REST_MS = 5_000;

/**
 * Tells when a player has left: their last event stream has closed, and no request has followed. Each replica
 * strikes out the streams whose players it has heard from since, so a request costs no write.
 */
@Injectable()
export class DeparturesChore {
  private firstRunAtMs?: number;

  constructor(
    private readonly players: Players,
    private readonly activity: Activity,
    private readonly streams: Streams,
    chores: Chores,
  ) {
    chores.every('departures', SWEEP_MS, (nowMs) => this.sweep(nowMs));
  }

  private async sweep(nowMs: number): Promise<Rest | void> {
    // Nobody could reconnect while the service was down, so their time runs from its start.
    this.firstRunAtMs ??= nowMs;
    const isOverdue = (sinceMs: number) => nowMs - sinceMs >= LEAVING_MS;
    const hasRunLongEnough = isOverdue(this.firstRunAtMs);
    if (hasRunLongEnough) await this.streams.closeThoseOfDeadGateways(nowMs);

    const closed = await this.streams.closed();
    if (closed.length === 0) return new Rest(nowMs + REST_MS);
    const isBack = ({ playerId, closedAtMs }: ClosedStream) =>
      this.activity.lastRequestAtMs(playerId) >= closedAtMs;
    const decided = closed.filter(
      (stream) => isBack(stream) || (hasRunLongEnough && isOverdue(stream.closedAtMs)),
    );
    const left = await this.streams.lastOfTheirPlayers(decided.filter((stream) => !isBack(stream)));
    await Promise.all(
      left.map((stream) =>
        this.players.change(stream.playerId, timer('departures'), (player) =>
          isBack(stream) ? [] : leave(player),
        ),
      ),
    );
    await this.streams.forget(decided);
  }
}
