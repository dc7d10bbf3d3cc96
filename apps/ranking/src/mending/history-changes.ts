import { isDeepStrictEqual } from 'node:util';
import type { ViewBatch } from '@duelog/event-log';
import { entriesOf, type Entry, matchIdOf, packPriors } from '../domain/entry.js';
import { sidesOf } from '../domain/match.js';
import type { Rated } from '../domain/rate-again.js';
import { rate, type Step } from '../domain/rating.js';
import { historyView } from '../views/history.view.js';
import type { ScoreRow } from './past-matches.js';
import type { Revised, Revision } from './revision.js';

/** The rows of the histories that a revision changes, and no others. Each row is written once. */
export class HistoryChanges {
  private readonly inserted: Entry[] = [];
  private readonly replaced: Entry[] = [];
  private readonly deleted: number[] = [];
  private readonly updated = new Map<number, Record<string, unknown>>();

  /** `scoreOf` gives a player's overall score before the revision. Throws `TooFar`. */
  static async of(revision: Revision, scoreOf: (playerId: string) => number): Promise<HistoryChanges> {
    const changes = new HistoryChanges();
    const rewritten = revision.revised.filter(needsOtherRows);
    const rewrittenIds = new Set(rewritten.map(({ after }) => after.facts.id));
    for (const revised of rewritten)
      changes.rewrite(revised, revision.steps.get(revised.after.facts.id) ?? []);
    for (const rated of revision.shifted) {
      const { id } = rated.match.facts;
      if (!rewrittenIds.has(id)) changes.shift(rated, revision.steps.get(id)!);
    }

    const old = rewritten.flatMap(({ before, after }) => (before ? [before, after] : []));
    const playerIds = new Set(old.flatMap(({ playerIds }) => playerIds.filter((id) => id !== null)));
    const firstId = old.reduce((least, { facts }) => Math.min(least, facts.id), Infinity);
    changes.rescore(await revision.past.scoreRows([...playerIds], firstId), rewrittenIds, scoreOf);
    return changes;
  }

  /** New matches are not counted: they would be written in any case. */
  get size(): number {
    return this.replaced.length + this.deleted.length + this.updated.size;
  }

  write(batch: ViewBatch): void {
    for (const entry of this.inserted) batch.insert(historyView, entry);
    for (const _id of this.deleted) batch.write(historyView, { deleteOne: { filter: { _id } } });
    for (const { _id, ...replacement } of this.replaced)
      batch.write(historyView, { replaceOne: { filter: { _id }, replacement, upsert: true } });
    for (const [_id, $set] of this.updated)
      batch.write(historyView, { updateOne: { filter: { _id }, update: { $set } } });
  }

  private rewrite({ before, after }: Revised, steps: Step[]): void {
    (before ? this.replaced : this.inserted).push(...entriesOf(after, steps, () => NaN));
    const lost = before ? sidesOf(before).filter((side) => !sidesOf(after).includes(side)) : [];
    this.deleted.push(...lost.map((side) => after.facts.id + side));
  }

  /** Most of a ripple is too small to show, and then only the row with the exact priors changes. */
  private shift({ match: { facts, outcomes }, priors }: Rated, steps: Step[]): void {
    const { before } = priors[0]!;
    const old = { before, after: rate(before, outcomes[0], facts.endedAtMs) };
    this.update(facts.id, { 'basis.priors': packPriors(steps) });
    for (const side of [0, 1] as const) {
      const [was, is] = [old, steps[0]!].map(({ before, after }) => ({
        ratingBefore: Math.round(before[side].rating),
        ratingAfter: Math.round(after[side].rating),
      }));
      if (was!.ratingBefore !== is!.ratingBefore || was!.ratingAfter !== is!.ratingAfter)
        this.update(facts.id + side, is!);
    }
  }

  /** Takes each score back to before the stored rows, and adds the rows up again as they will be. */
  private rescore(
    stored: ScoreRow[],
    rewrittenIds: Set<number>,
    scoreOf: (playerId: string) => number,
  ): void {
    const scores = new Map<string, number>();
    const add = (playerId: string, change: number) => {
      const score = (scores.get(playerId) ?? scoreOf(playerId)) + change;
      scores.set(playerId, score);
      return score;
    };
    for (const { playerId, scoreChange } of stored) add(playerId, -scoreChange);
    const kept = stored.filter(({ _id }) => !rewrittenIds.has(matchIdOf(_id)));
    for (const row of [...kept, ...this.replaced, ...this.inserted].sort(
      (one, other) => one._id - other._id,
    )) {
      const scoreAfter = add(row.playerId, row.scoreChange);
      if (rewrittenIds.has(matchIdOf(row._id))) row.scoreAfter = scoreAfter;
      else if (row.scoreAfter !== scoreAfter) this.update(row._id, { scoreAfter });
    }
  }

  private update(id: number, fields: Record<string, unknown>): void {
    this.updated.set(id, { ...this.updated.get(id), ...fields });
  }
}

/** False for a match that has only entered or left a season. */
function needsOtherRows({ before, after }: Revised): boolean {
  return !isDeepStrictEqual(before && { ...before, tables: [] }, { ...after, tables: [] });
}
