import { isDeepStrictEqual } from 'node:util';
import type { Amendment } from '@duelog/contracts';
import { type Facts, judge, type Match, patchesOf, ratedTablesOf } from '../domain/match.js';
import { hasSamePriors, rateAgain, type Rated, type Seat } from '../domain/rate-again.js';
import type { Step } from '../domain/rating.js';
import { changedSpans, mergedIn, orderOf, reorderedGames, type Rules, rulesAfter } from '../domain/rules.js';
import type { Generation } from '../views/generation.js';
import type { StoredScorebook } from '../views/stored-scorebook.js';
import { PastMatches } from './past-matches.js';

/** A match that counts otherwise than it did. A new one has no `before`. */
export interface Revised {
  before?: Match;
  after: Match;
}

/**
 * What some amendments and new matches do to the matches and ratings that a generation holds. Working it out changes
 * nothing, so it can be given up, or shown as a preview.
 */
export class Revision {
  readonly past: PastMatches;
  revised: Revised[] = [];
  /** By match, for each one that was rated again. */
  readonly steps = new Map<number, Step[]>();
  /** The old matches that are now rated from other priors. */
  shifted: Rated[] = [];
  /** The ratings that end up different. */
  moved: Seat[] = [];

  private constructor(
    private readonly generation: Generation,
    private readonly book: StoredScorebook,
    private readonly oldRules: Rules,
    readonly rules: Rules,
    maxRowsRead: number,
  ) {
    this.past = new PastMatches(generation, oldRules, maxRowsRead);
  }

  /** Throws `TooFar`. */
  static async of(
    { generation, book, rules }: { generation: Generation; book: StoredScorebook; rules: Rules },
    change: { amendments: readonly Amendment[]; fresh: readonly Facts[] },
    maxRowsRead: number,
  ): Promise<Revision> {
    const revision = new Revision(generation, book, rules, rulesAfter(rules, change.amendments), maxRowsRead);
    await revision.revise(change.amendments, change.fresh);
    const rated = revision.matches.filter(({ ranked }) => ranked).map(({ facts }) => facts.game);
    for (const game of new Set([...rated, ...reorderedGames(rules, revision.rules)]))
      await revision.rate(game);
    await book.loadFor(generation, revision.matches);
    return revision;
  }

  /** The revised matches, in their old forms and their new ones. */
  get matches(): Match[] {
    return this.revised.flatMap(({ before, after }) => (before ? [before, after] : [after]));
  }

  /** Applies scores as differences, and sets the ratings. */
  applyToBook(): void {
    for (const { before, after } of this.revised) {
      if (before) this.book.count(before, -1);
      this.book.count(after, 1);
    }
    for (const { playerId, table, rating } of this.moved) this.book.edit(playerId, table).skill = rating;
  }

  private async revise(amendments: readonly Amendment[], fresh: readonly Facts[]): Promise<void> {
    const { past, oldRules, rules } = this;
    const patches = patchesOf(amendments);
    const suspects = [
      ...(await past.withIds([...patches.keys()])),
      ...(await past.ofPlayers(mergedIn(amendments).map((id) => oldRules.aliases.resolve(id)))),
      ...(await past.endedWithin(changedSpans(oldRules, rules))),
    ];
    const old = [...new Map(suspects.map(({ match }) => [match.facts.id, match])).values()]
      .map((before) => ({ before, after: judge(before.facts, rules, patches) }))
      .filter(({ before, after }) => !isDeepStrictEqual(before, after));
    this.revised = [...old, ...fresh.map((facts) => ({ after: judge(facts, rules, patches) }))];
  }

  private async rate(game: string): Promise<void> {
    const [oldOrder, nextOrder] = [orderOf(this.oldRules, game), orderOf(this.rules, game)];
    const isRatedHere = ({ ranked, facts }: Match) => ranked && facts.game === game;
    const firsts = this.matches.filter(isRatedHere).map(({ facts }) => facts);
    const old = await this.past.ratedFrom(game, oldOrder, oldOrder === nextOrder ? firsts : undefined);
    const revisedIds = new Set(this.revised.map(({ after }) => after.facts.id));
    const next = [
      ...old.map(({ match }) => match).filter(({ facts }) => !revisedIds.has(facts.id)),
      ...this.revised.map(({ after }) => after).filter(isRatedHere),
    ];
    const seats = [...next, ...this.matches.filter(isRatedHere)].flatMap((match) =>
      ratedTablesOf(match).flatMap((table) => match.playerIds.map((id) => [id!, table] as const)),
    );
    await this.book.loadSeats(this.generation, seats);

    const latest = (playerId: string, table: Seat['table']) => this.book.standing(playerId, table).skill!;
    const { steps, moved } = rateAgain({ old, oldOrder, next, nextOrder, latest });
    for (const [id, own] of steps) this.steps.set(id, own);
    const isShifted = (rated: Rated) => !hasSamePriors(rated, steps.get(rated.match.facts.id) ?? []);
    this.shifted = this.shifted.concat(old.filter(isShifted));
    this.moved = this.moved.concat(moved);
  }
}
