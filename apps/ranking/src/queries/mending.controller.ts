import {
  type InputOf,
  MAX_PREVIEWED_MOVES,
  OVERALL_BOARD,
  rankingCalls,
  type RatingMoveRecord,
} from '@duelog/contracts';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { STARTING_SKILL } from '../domain/glicko.js';
import type { Change } from '../domain/scorebook.js';
import { roundedRating } from '../domain/standing.js';
import { TooFar } from '../mending/past-matches.js';
import { Revision } from '../mending/revision.js';
import { readProgress, readRules } from '../views/progress.view.js';
import { StoredScorebook } from '../views/stored-scorebook.js';
import { Serving } from './serving.js';

/** As many as can be read and rated inside the deadline of the gateway's calls. */
const MAX_PREVIEWED_ROWS = 60_000;

@Controller()
export class MendingController {
  constructor(private readonly serving: Serving) {}

  /** Works the change out as the live view would, in a scorebook that is thrown away. */
  @Answers(rankingCalls.preview)
  preview({ amendments }: InputOf<typeof rankingCalls.preview>) {
    return this.serving.readSnapshot(async (generation) => {
      const progress = await readProgress(generation);
      if (progress.pendingFrom !== null) return null;
      const [book, rules] = [new StoredScorebook(), await readRules(generation, progress)];
      try {
        const revision = await Revision.of(
          { generation, book, rules },
          { amendments, fresh: [] },
          MAX_PREVIEWED_ROWS,
        );
        revision.applyToBook();
      } catch (error) {
        if (error instanceof TooFar) return null;
        throw error;
      }
      const moves = book.takeChanges(progress.hourMs).flatMap(moveIn);
      moves.sort((one, other) => sizeOf(other) - sizeOf(one) || (one.playerId < other.playerId ? -1 : 1));
      return { moves: moves.slice(0, MAX_PREVIEWED_MOVES), total: moves.length };
    });
  }

  @Answers(rankingCalls.hasRated)
  hasRated({ games, position }: InputOf<typeof rankingCalls.hasRated>) {
    return this.serving.read(async (generation) => {
      const { pendingFrom, lateGames } = await readProgress(generation);
      return position < (pendingFrom ?? Infinity) || !games.some((game) => lateGames.includes(game));
    });
  }
}

function moveIn(change: Change): RatingMoveRecord[] {
  const { playerId, board: game, season, membership } = (change.before ?? change.after)!;
  const [before = null, after = null] = [change.before, change.after].map(
    (side) => side && roundedRating(side),
  );
  const isShown = game !== OVERALL_BOARD && season === null && membership !== 'deleted';
  return isShown && before !== after ? [{ playerId, game, before, after }] : [];
}

function sizeOf({ before, after }: RatingMoveRecord): number {
  return Math.abs((after ?? STARTING_SKILL.rating) - (before ?? STARTING_SKILL.rating));
}
