import {
  type Amended,
  type Amendment,
  amendmentCalls,
  type BattlesEvent,
  correctionRebuildId,
  type InputOf,
  isRefusal,
  type Refusal,
  refuse,
  unknownGame,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { type DecisionContext, EventStore, type Origin, type Outcome } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { correctResult, defineSeason, editMatch, refuseScorer } from '../domain/corrections.js';
import { matchStream, playerIdsOf } from '../domain/match.js';
import { AllMatches } from '../queries/all-matches.js';
import { noSuchMatch } from '../queries/match-records.js';
import { MergedPlayers } from '../queries/merged-players.js';
import { boardsView, seasonsView } from '../views/amendments.view.js';

type Context = DecisionContext<BattlesEvent>;

/** The operator's second thoughts about one match, season or board. Each is an event, which ranking applies. */
@Controller()
export class CorrectionsController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly views: Views,
    private readonly matches: AllMatches,
    private readonly merged: MergedPlayers,
    private readonly games: Games,
  ) {}

  @Answers(amendmentCalls.correctResult)
  correctResult(request: InputOf<typeof amendmentCalls.correctResult>, origin: Origin) {
    return this.amend(request, origin, async ({ load }) => {
      const match = await load(matchStream, request.matchId);
      if (!match) return noSuchMatch();
      const aliases = await this.merged.around(playerIdsOf(match));
      const game = this.games.findInstalled(match.terms.game);
      return refuseScorer(match, request.onlyRecorded) ?? correctResult(match, request.result, game, aliases);
    });
  }

  @Answers(amendmentCalls.editMatch)
  editMatch(request: InputOf<typeof amendmentCalls.editMatch>, origin: Origin) {
    return this.amend(request, origin, async ({ load, nowMs }) => {
      const match = await load(matchStream, request.matchId);
      if (!match) return noSuchMatch();
      const aliases = await this.merged.around([...playerIdsOf(match), ...(request.playerIds ?? [])]);
      return refuseScorer(match, request.onlyRecorded) ?? editMatch(match, request, aliases, nowMs);
    });
  }

  @Answers(amendmentCalls.defineSeason)
  async defineSeason(season: InputOf<typeof amendmentCalls.defineSeason>, origin: Origin) {
    return amendedBy(await this.store.execute(origin, () => defineSeason(season)));
  }

  @Answers(amendmentCalls.removeSeason)
  async removeSeason({ seasonId }: InputOf<typeof amendmentCalls.removeSeason>, origin: Origin) {
    const outcome = await this.store.execute(origin, async () =>
      (await this.views.collection(seasonsView).findOne({ _id: seasonId }))
        ? [{ type: 'SeasonRemoved', data: { seasonId } }]
        : refuse('not_found', 'No season has this id. GET /api/seasons lists them.'),
    );
    return amendedBy(outcome);
  }

  @Answers(amendmentCalls.setRatingOrder)
  setRatingOrder(request: InputOf<typeof amendmentCalls.setRatingOrder>, origin: Origin) {
    const { game, ratingOrder } = request;
    return this.amend(request, origin, async () =>
      (await this.hasBoard(game)) ? [{ type: 'RatingOrderSet', data: { game, ratingOrder } }] : unknownGame(),
    );
  }

  @Answers(amendmentCalls.ratingOrder)
  async ratingOrder({ game }: InputOf<typeof amendmentCalls.ratingOrder>) {
    if (!(await this.hasBoard(game))) return unknownGame();
    return (await this.views.collection(boardsView).findOne({ _id: game }))?.ratingOrder ?? 'recorded';
  }

  /** A game that was removed keeps its board. */
  private async hasBoard(game: string): Promise<boolean> {
    if (this.games.findInstalled(game)) return true;
    const matches = await this.matches.collection();
    return (await matches.findOne({ game })) !== null;
  }

  /** Commits what `decide` gives, with the reason. A dry run only says what that would be. */
  private async amend(
    { reason, dryRun }: { reason?: string; dryRun?: boolean },
    origin: Origin,
    decide: (context: Context) => Promise<Amendment[] | Refusal>,
  ): Promise<Amended | Refusal> {
    let planned: Amendment[] = [];
    const outcome = await this.store.execute(
      dryRun ? { ...origin, request: undefined } : origin,
      async (context) => {
        const events = await decide(context);
        if (isRefusal(events)) return events;
        planned = events;
        return dryRun ? [] : { events, attachment: { reason } };
      },
    );
    return dryRun && !isRefusal(outcome) ? { rebuildId: null, planned } : amendedBy(outcome);
  }
}

function amendedBy(outcome: Outcome<BattlesEvent> | Refusal) {
  return isRefusal(outcome) ? outcome : { rebuildId: correctionRebuildId(outcome.position) };
}
