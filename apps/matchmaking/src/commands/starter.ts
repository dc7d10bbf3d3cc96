import { randomBytes } from 'node:crypto';
import { type EventData, findEvent, isRefusal, type MatchmakingEvent, type Refusal } from '@duelog/contracts';
import {
  type Decide,
  type DecisionContext,
  EventStore,
  type Origin,
  type Outcome,
} from '@duelog/event-store';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { recentStarts, rivalryId, rivalryStream } from '../domain/rivalry.js';
import { isEntrant, type Start, startMatch } from '../domain/start-match.js';

/** How long a command waits for a seat that a simulated battle has taken. */
export const BRIEF_SEAT_WAIT_MS = 2_500;

/** 128 bits from the system's secure generator. */
export function newSeed(): string {
  return randomBytes(16).toString('hex');
}

/** The steps that every way of starting a match shares. */
@Injectable()
export class Starter {
  constructor(
    private readonly store: EventStore<MatchmakingEvent>,
    private readonly runtime: Runtime,
  ) {}

  async decide(
    context: DecisionContext<MatchmakingEvent>,
    start: Pick<Start, 'game' | 'startedBy' | 'sides'>,
  ) {
    const { nowMs } = context;
    const { DUELOG_MATCH_SECONDS: matchSeconds, DUELOG_REPEAT_LIMIT: limit } = this.runtime.settings;
    const [first, second] = start.sides;
    let repeats: Start['repeats'];
    if (
      limit !== 'off' &&
      isEntrant(second) &&
      (start.startedBy === 'player' || start.startedBy === 'challenge')
    ) {
      const id = rivalryId([first.seat.playerId, second.seat.playerId]);
      const rivalry = await context.load(rivalryStream, id);
      repeats = { count: recentStarts(rivalry, nowMs).length, limit };
    }
    return startMatch({ ...start, matchId: uuid(), seed: newSeed(), nowMs, matchSeconds, repeats });
  }

  async start(
    origin: Origin,
    decide: Decide<MatchmakingEvent>,
  ): Promise<EventData<'MatchStarted'> | Refusal> {
    const outcome = await this.executeWhenFree(origin, decide);
    return isRefusal(outcome) ? outcome : findEvent(outcome.events, 'MatchStarted')!;
  }

  /** Decides again after each new commit, for as long as the only obstacle is a battle being simulated. */
  async executeWhenFree(
    origin: Origin,
    decide: Decide<MatchmakingEvent>,
  ): Promise<Outcome<MatchmakingEvent> | Refusal> {
    const { head } = this.store.log;
    for (const deadlineMs = Date.now() + BRIEF_SEAT_WAIT_MS; ;) {
      const seen = head.position;
      const outcome = await this.store.execute(origin, decide);
      if (!isRefusal(outcome) || !('briefly' in outcome)) return outcome;
      const { briefly, ...refusal } = outcome;
      if (!briefly || Date.now() >= deadlineMs) return refusal;
      await head.reaches(seen + 1, deadlineMs - Date.now());
    }
  }
}
