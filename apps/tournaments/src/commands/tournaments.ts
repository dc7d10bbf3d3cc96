import {
  isRefusal,
  type Refusal,
  type Tournament as ShownTournament,
  type TournamentsEvent,
} from '@duelog/contracts';
import {
  decisionOf,
  EventStore,
  type Origin,
  type Outcome,
  Overloaded,
  type Verdict,
} from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import { withConsequences } from '../domain/consequences.js';
import { shownTournament } from '../domain/records.js';
import { noSuchTournament } from '../domain/refusals.js';
import { boardAt, type Tournament, tournamentStream } from '../domain/tournament.js';

/** Of one tournament. The largest round has two for each of its thousand games. */
const MAX_QUEUED_CHANGES = 10_000;

export type Decide = (
  tournament: Tournament,
  nowMs: number,
) => Verdict<TournamentsEvent> | Promise<Verdict<TournamentsEvent>>;

/** The commit that first names a match holds this key, so a correction finds its game with no view. */
export function matchKey(matchId: string): string {
  return `match/${matchId}`;
}

/** Loads tournaments, and runs deciders against them. */
@Injectable()
export class Tournaments {
  /** A round's games end together. Racing for their one stream would cost the square of their number, so they queue. */
  private readonly turns = new Map<string, LimitFunction>();

  constructor(private readonly store: EventStore<TournamentsEvent>) {}

  async load(tournamentId: string, upTo?: number): Promise<Tournament | Refusal> {
    return (await this.store.load(tournamentStream, tournamentId, upTo)).state ?? noSuchTournament();
  }

  async show(tournamentId: string): Promise<ShownTournament | Refusal> {
    const tournament = await this.load(tournamentId);
    return isRefusal(tournament) ? tournament : shownTournament(tournament, await this.nameOf(tournament));
  }

  async nameOf({ namedAt }: Tournament): Promise<string> {
    return ((await this.store.log.attachmentAt(namedAt)) as { name: string }).name;
  }

  async change(
    tournamentId: string,
    origin: Origin,
    decide: Decide,
  ): Promise<Outcome<TournamentsEvent> | Refusal> {
    const inTurn = this.turns.get(tournamentId) ?? pLimit(1);
    if (inTurn.pendingCount >= MAX_QUEUED_CHANGES)
      throw new Overloaded('Too many changes wait for one tournament.');
    this.turns.set(tournamentId, inTurn);
    return inTurn(() =>
      this.execute(tournamentId, origin, decide).finally(() => {
        if (inTurn.pendingCount === 0) this.turns.delete(tournamentId);
      }),
    );
  }

  private execute(tournamentId: string, origin: Origin, decide: Decide) {
    return this.store.execute(origin, async ({ load, nowMs }) => {
      const tournament = await load(tournamentStream, tournamentId);
      if (!tournament) return noSuchTournament();
      const verdict = await decide(tournament, nowMs);
      if (isRefusal(verdict)) return verdict;
      const decision = decisionOf(verdict);
      const keys = decision.events.flatMap(({ data }) =>
        'leg' in data && data.matchId && !boardAt(tournament, data)!.games[data.leg - 1]?.matchId
          ? matchKey(data.matchId)
          : [],
      );
      return { ...decision, events: withConsequences(tournament, decision.events), keys };
    });
  }
}
