import {
  type EventData,
  findEvent,
  kindOf,
  type MovesEvent,
  type BattlesEvent,
  type Refusal,
  refuse,
} from '@duelog/contracts';
import { EventStore, type Folded, streamKey } from '@duelog/event-store';
import type { Position } from '@duelog/game-kit/installed';
import { InjectStore } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { matchStream } from '../domain/match.js';
import { type Table, tableStream } from '../domain/tables/table.js';
import { noSuchMatch } from '../queries/match-records.js';

/** A table opens just after its match does. */
const OPENING_WAIT_MS = 2_000;
const COMMITS_PER_QUERY = 500;

/** Reads tables out of the log of moves. */
@Injectable()
export class TableRecords {
  constructor(
    private readonly matches: EventStore<BattlesEvent>,
    @InjectStore('moves') private readonly store: EventStore<MovesEvent>,
  ) {}

  /** The table as it is now, or as the commit at `upTo` left it. */
  async find(matchId: string, upTo?: number): Promise<Folded<Table> | Refusal> {
    const { head } = this.store.log;
    for (const deadlineMs = Date.now() + OPENING_WAIT_MS; ;) {
      const seen = head.position;
      const { state, version, position } = await this.store.load(tableStream, matchId, upTo);
      if (state) return { state, version, position };
      const { state: match } = await this.matches.load(matchStream, matchId);
      if (!match) return noSuchMatch();
      if (!kindOf(match.terms).hasTable || match.ending)
        return refuse('not_found', 'This match has no table: it was not played here, move by move.');
      if (Date.now() >= deadlineMs)
        return refuse('unavailable', 'This table is being set up. Try again shortly.');
      await head.reaches(seen + 1, deadlineMs - Date.now());
    }
  }

  /** The table as the commit that holds a key left it. */
  async findByKey(matchId: string, key: string): Promise<Folded<Table> | Refusal> {
    const holder = await this.store.log.holderOf(key);
    return holder
      ? this.find(matchId, holder.position)
      : refuse('not_found', 'There is no such table, or it has not come that far.');
  }

  async positionOf({ positionAt }: Table, options?: { stored: boolean }): Promise<Position> {
    return (await this.store.log.attachmentAt(positionAt, options)) as Position;
  }

  /** Read from MongoDB, in order. */
  async movesOf({
    state: { terms },
    version,
  }: Folded<Table>): Promise<(EventData<'MoveMade'> & { at: string })[]> {
    const keys = Array.from({ length: version }, (_, index) =>
      streamKey(tableStream.name, terms.matchId, index + 1),
    );
    const moves = [];
    while (keys.length > 0) {
      for (const commit of await this.store.log.holdersOf(keys.splice(0, COMMITS_PER_QUERY))) {
        const made = commit && findEvent(commit.events, 'MoveMade');
        if (made) moves.push({ ...made, at: commit.at });
      }
    }
    return moves;
  }
}
