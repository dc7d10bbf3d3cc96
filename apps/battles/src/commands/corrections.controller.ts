import {
  battlesCalls,
  type BattlesEvent,
  correctionRebuildId,
  findEvent,
  type InputOf,
  isRefusal,
  MAX_LISTED_VOIDS,
  type Refusal,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore, type Origin, type Outcome } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { correctResult, defineSeason, stillPlaying, voidMatches } from '../domain/corrections.js';
import { matchStream, statusOf } from '../domain/match.js';
import { MatchRecords, noSuchMatch } from '../queries/match-records.js';
import { matchesView } from '../views/matches.view.js';

/** Each match takes a key in its correction's commit. A longer void takes several commits, and can be run again. */
export const MAX_MATCHES_PER_CORRECTION = 200;

type VoidRequest = InputOf<typeof battlesCalls.voidMatches>;

/** The operator's second thoughts. Each is an event; ranking applies it by a rebuild. */
@Controller()
export class CorrectionsController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly views: Views,
    private readonly records: MatchRecords,
    private readonly games: Games,
  ) {}

  @Answers(battlesCalls.voidMatches)
  async void({ target, only, reason, dryRun }: VoidRequest, origin: Origin) {
    // A retry must not void the matches that were played since.
    const earlier = await this.store.recall(origin);
    if (earlier) return this.voidAnswer(earlier);
    const ended = await this.endedMatchesOf(target);
    if (isRefusal(ended)) return ended;
    const allowed = only && new Set(only);
    const matchIds = allowed ? ended.filter((id) => allowed.has(id)) : ended;
    if (dryRun)
      return { voided: matchIds.length, rebuildId: null, matchIds: matchIds.slice(0, MAX_LISTED_VOIDS) };

    const firstIds = matchIds.splice(0, MAX_MATCHES_PER_CORRECTION);
    const others: Promise<Outcome<BattlesEvent> | Refusal>[] = [];
    while (matchIds.length > 0) {
      others.push(
        this.voidSome(matchIds.splice(0, MAX_MATCHES_PER_CORRECTION), reason, {
          ...origin,
          request: undefined,
        }),
      );
    }
    const voided = (await Promise.all(others)).reduce(
      (sum, outcome) => sum + (isRefusal(outcome) ? 0 : countIn(outcome.events)),
      0,
    );
    // The request's key goes on the commit that completes it.
    const last = await this.voidSome(firstIds, reason, origin, voided);
    if (isRefusal(last) || last.repeated) return this.voidAnswer(last);
    return { voided: voided + countIn(last.events), rebuildId: correctionRebuildId(last.position) };
  }

  @Answers(battlesCalls.correctResult)
  async correctResult(
    { matchId, result, reason }: InputOf<typeof battlesCalls.correctResult>,
    origin: Origin,
  ) {
    const outcome = await this.store.execute(origin, async ({ load }) => {
      const match = await load(matchStream, matchId);
      const events = match
        ? correctResult(match, result, this.games.findInstalled(match.terms.game))
        : noSuchMatch();
      return isRefusal(events) ? events : { events, attachment: { reason } };
    });
    return isRefusal(outcome) ? outcome : { rebuildId: correctionRebuildId(outcome.position) };
  }

  @Answers(battlesCalls.defineSeason)
  async defineSeason(season: InputOf<typeof battlesCalls.defineSeason>, origin: Origin) {
    const outcome = await this.store.execute(origin, () => defineSeason(season));
    return isRefusal(outcome) ? outcome : { rebuildId: correctionRebuildId(outcome.position) };
  }

  private async endedMatchesOf(target: VoidRequest['target']): Promise<string[] | Refusal> {
    if ('matchId' in target) {
      const { state: match } = await this.store.load(matchStream, target.matchId);
      if (!match) return noSuchMatch();
      if (!match.ending) return stillPlaying();
      return statusOf(match) === 'ended' ? [target.matchId] : [];
    }
    const filter = {
      playerIds: target.playerId,
      status: 'ended' as const,
      endedAt: { $gte: target.since ?? '' },
    };
    return this.views
      .collection(matchesView)
      .find(filter, { projection: { _id: 1 } })
      .map(({ _id }) => _id)
      .toArray();
  }

  private voidSome(matchIds: string[], reason: string, origin: Origin, voidedBefore = 0) {
    return this.store.execute(origin, async ({ load }) => {
      const matches = await Promise.all(matchIds.map((matchId) => load(matchStream, matchId)));
      const events = voidMatches(matches.filter((match) => match !== null));
      return { events, attachment: { reason, voided: voidedBefore + countIn(events) } };
    });
  }

  private async voidAnswer(earlier: Outcome<BattlesEvent> | Refusal) {
    if (isRefusal(earlier)) return earlier;
    const { voided = 0 } = await this.records.attachmentAt(earlier.position);
    return { voided, rebuildId: correctionRebuildId(earlier.position) };
  }
}

function countIn(events: BattlesEvent[]): number {
  return findEvent(events, 'MatchesCorrected')?.matchIds.length ?? 0;
}
