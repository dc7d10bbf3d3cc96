import {
  type Amendment,
  type BattlesEvent,
  isRefusal,
  MAX_LISTED_VOIDS,
  type Refusal,
} from '@duelog/contracts';
import { EventStore, type Origin, type Outcome } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import { correctedIn, type Mark } from '../domain/corrections.js';
import { type Match, matchStream } from '../domain/match.js';
import { MatchRecords } from '../queries/match-records.js';

/** Each match takes a key in its correction's commit. A longer change takes several commits, and can be run again. */
export const MAX_MATCHES_PER_CORRECTION = 200;
const MAX_PLANNED_MATCHES = 20_000;

export interface LongCorrection {
  matchIds: readonly string[];
  reason: string;
  mark: Omit<Mark, 'more'>;
  decide: (matches: Match[], mark: Mark) => BattlesEvent[];
  /** Goes in the last commit. */
  closing?: Amendment;
}

/** What a dry run says of the matches that it would correct. */
export function planOf(planned: Amendment[], matchIds = correctedIn(planned)) {
  return {
    matchIds: matchIds.slice(0, MAX_LISTED_VOIDS),
    ...(correctedIn(planned).length <= MAX_PLANNED_MATCHES && { planned }),
  };
}

/** Changes any number of matches as one: ranking shows none of the commits until it has the last. */
@Injectable()
export class LongCorrections {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly records: MatchRecords,
  ) {}

  async load(matchIds: readonly string[]): Promise<Match[]> {
    const loaded = await Promise.all(matchIds.map((matchId) => this.store.load(matchStream, matchId)));
    return loaded.flatMap(({ state }) => state ?? []);
  }

  /** Gives the last commit. */
  async commit(correction: LongCorrection, origin: Origin): Promise<Outcome<BattlesEvent> | Refusal> {
    const { matchIds, mark, decide, closing } = correction;
    const rest = [...matchIds];
    const lastIds = rest.splice(0, MAX_MATCHES_PER_CORRECTION);
    const parts = [];
    while (rest.length > 0) {
      const decidePart = (matches: Match[]) => decide(matches, { ...mark, more: true });
      const part = { ...correction, matchIds: rest.splice(0, MAX_MATCHES_PER_CORRECTION) };
      parts.push(this.commitOne(part, decidePart, { ...origin, request: undefined, once: undefined }));
    }
    const earlier = (await Promise.all(parts)).flatMap((part) =>
      isRefusal(part) ? [] : correctedIn(part.events),
    );
    const decideLast = (matches: Match[]): BattlesEvent[] => {
      const events = decide(matches, mark);
      if (closing) return [...events, closing];
      const isLeftOpen = events.length === 0 && earlier.length > 0;
      return isLeftOpen
        ? [{ type: 'MatchesCorrected', data: { matchIds: [], result: null, ...mark } }]
        : events;
    };
    // The request's key goes on the commit that completes it.
    return this.commitOne({ ...correction, matchIds: lastIds }, decideLast, origin, earlier.length);
  }

  /** How many matches were corrected by a last commit and those before it. */
  async countUpTo({ events, position }: Outcome<BattlesEvent>): Promise<number> {
    return events.length > 0 ? ((await this.records.attachmentAt(position)).voided ?? 0) : 0;
  }

  private commitOne(
    { matchIds, reason }: LongCorrection,
    decide: (matches: Match[]) => BattlesEvent[],
    origin: Origin,
    countBefore = 0,
  ) {
    return this.store.execute(origin, async ({ load }) => {
      const matches = await Promise.all(matchIds.map((matchId) => load(matchStream, matchId)));
      const events = decide(matches.filter((match) => match !== null));
      return { events, attachment: { reason, voided: countBefore + correctedIn(events).length } };
    });
  }
}
