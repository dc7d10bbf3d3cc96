import { isDeepStrictEqual } from 'node:util';
import { AMENDMENTS, type Recorded } from '@duelog/contracts';
import type { ViewBatch } from '@duelog/event-log';
import { type Facts, factsOf, judge, type Match, type Patch } from '../domain/match.js';
import type { PlayOrder } from '../domain/play-order.js';
import { areComplete, orderOf, type Rules } from '../domain/rules.js';
import { ALL_TIME_OVERALL } from '../domain/standing.js';
import { mend, rowsAllowedAt } from '../mending/mend.js';
import { noteAmendments, notedAmendments } from './amendments.view.js';
import { type Generation, generationBefore } from './generation.js';
import { writeHistograms } from './histograms.view.js';
import { historyView } from './history.view.js';
import { under } from './keys.js';
import { NO_PROGRESS, type Progress, readProgress, readRules, writeProgress } from './progress.view.js';
import { BY_LAPSE, lapsedBy, standingsView, writeStandings } from './standings.view.js';
import { StoredScorebook } from './stored-scorebook.js';

export const ACCOUNTS_EVENTS = [
  'PlayerRegistered',
  'GuestChanged',
  'PlayerBanned',
  'PlayerUnbanned',
  'PlayerDeleted',
] as const;
export const BATTLES_EVENTS = ['MatchEnded', ...AMENDMENTS] as const;

export type OfAccounts = Recorded<(typeof ACCOUNTS_EVENTS)[number]>;
export type OfBattles = Recorded<(typeof BATTLES_EVENTS)[number]>;

/** More than fit in a MongoDB document, and few enough to keep a history row's id a safe integer. */
const HISTORY_ROWS_PER_COMMIT = 200_000;
const HOUR_MS = 3_600_000;
/** More than this lapse together only when a large installation has stood still for weeks. */
export const MAX_LAPSES_AT_ONCE = 20_000;

/** What a replay knows beforehand, so that it meets each match as all the amendments have left it. */
export interface Hindsight {
  rules: Rules;
  patches: ReadonlyMap<string, Patch>;
  playOrder: PlayOrder;
}

/**
 * Joins the fold to the views: it reads the standings that events need, and turns the results into writes.
 * The live view saves it after each batch, and a rebuild only when it is full.
 */
export class Projection {
  private book: StoredScorebook;
  private state?: { rules: Rules; progress: Progress };
  private savedProgress = NO_PROGRESS;

  /** With `rules`, it fills an empty generation, which follows those from the start. */
  constructor(rules?: Rules) {
    this.book = new StoredScorebook(rules !== undefined);
    this.state = rules && { rules, progress: NO_PROGRESS };
  }

  get standingsHeld(): number {
    return this.book.size;
  }

  get progress(): Progress {
    return this.state?.progress ?? NO_PROGRESS;
  }

  async applyAccounts(events: readonly OfAccounts[], batch: ViewBatch): Promise<void> {
    const generation = generationBefore(batch);
    await this.open(generation);
    const isNew = ({ type }: OfAccounts) => type === 'PlayerRegistered';
    await this.book.loadOverall(
      generation,
      events.filter(isNew).map(({ data }) => data.playerId),
    );
    const ranges = events.filter((event) => !isNew(event)).map(({ data }) => ({ _id: under(data.playerId) }));
    if (ranges.length > 0) await this.book.loadWhere(generation, { $or: ranges });
    for (const event of events) this.book.applyMembership(event);
  }

  /** New matches are appended. Amendments and late results are mended in, unless that takes more than `mostRows`. */
  async applyBattles(events: readonly OfBattles[], batch: ViewBatch, mostRows: number): Promise<void> {
    const [first] = events;
    if (!first) return;
    const generation = generationBefore(batch);
    const state = await this.open(generation);
    const { book } = this;
    const fresh = endedIn(events);
    const arrived = events.filter((event) => event.type !== 'MatchEnded');
    noteAmendments(arrived, batch);
    const matches = fresh.map((facts) => judge(facts, state.rules));
    await book.loadFor(generation, matches);
    const late = book.lateAmong(matches, state.rules);
    const amendments = await this.dueWith(arrived, generation);

    const needsMending = amendments.length > 0 || late.length > 0;
    const maxRows = rowsAllowedAt(first.position, mostRows);
    const rules =
      needsMending && !state.progress.needsRebuild
        ? await mend({ book, rules: state.rules }, { amendments, fresh }, batch, maxRows)
        : undefined;
    if (rules) state.rules = rules;
    else for (const match of matches) this.append(match, batch);

    if (rules && amendments.length > 0) this.note({ pendingFrom: null });
    else if (arrived[0]) this.notePending(arrived[0].position);
    if (!rules && (needsMending || state.progress.needsRebuild)) this.leaveToRebuild(late, arrived);
    await this.passTime(events, batch);
  }

  /** The first part of a replay. The amendments are only noted, and no index is needed. */
  async replayBattles(events: readonly OfBattles[], hindsight: Hindsight, batch: ViewBatch): Promise<void> {
    const { rules, patches, playOrder } = hindsight;
    noteAmendments(
      events.filter((event) => event.type !== 'MatchEnded'),
      batch,
    );
    const matches = endedIn(events).map((facts) => judge(facts, rules, patches));
    await this.book.loadFor(generationBefore(batch), matches);
    for (const match of matches)
      this.append(
        match,
        batch,
        orderOf(rules, match.facts.game) === 'played' ? playOrder.take(match) : undefined,
      );
    this.note({ hourMs: this.hourAfter(events) });
  }

  /** Ends the first part of a replay. */
  async hideMerged({ aliases }: Rules, batch: ViewBatch): Promise<void> {
    const playerIds = [...aliases.merges].map(([fromId]) => fromId);
    await this.book.loadOverall(generationBefore(batch), playerIds);
    for (const playerId of playerIds) this.book.edit(playerId, ALL_TIME_OVERALL).isMerged = true;
  }

  /** Takes stored ratings that have lapsed out of the order `established`. Gives false if there may be more. */
  async dropLapsed(batch: ViewBatch): Promise<boolean> {
    const options = { hint: BY_LAPSE, limit: MAX_LAPSES_AT_ONCE, projection: { places: 0 } };
    const rows = await generationBefore(batch).find(standingsView, lapsedBy(this.progress.hourMs), options);
    for (const { standing } of rows) {
      this.book.load(standing);
      this.book.edit(standing.playerId, standing);
    }
    return rows.length < MAX_LAPSES_AT_ONCE;
  }

  /** Writes the standings that have changed. */
  save(batch: ViewBatch): void {
    const { progress } = this;
    const changes = this.book.takeChanges(progress.hourMs);
    writeStandings(changes, batch);
    writeHistograms(changes, batch);
    if (!isDeepStrictEqual(progress, this.savedProgress)) writeProgress(progress, batch);
    this.savedProgress = progress;
  }

  /** Frees the memory. Everything that was saved must have been stored. */
  forget(): void {
    this.book = new StoredScorebook();
  }

  private async open(generation: Generation) {
    if (this.state) return this.state;
    const progress = (this.savedProgress = await readProgress(generation));
    return (this.state = { progress, rules: await readRules(generation, progress) });
  }

  private append(match: Match, batch: ViewBatch, priors?: ReturnType<PlayOrder['take']>): void {
    for (const entry of this.book.applyMatch(match, priors)) batch.insert(historyView, entry);
  }

  /** The amendments to apply now: all that are pending, once none of them waits for a further commit. */
  private async dueWith(arrived: Recorded<(typeof AMENDMENTS)[number]>[], generation: Generation) {
    const { pendingFrom, needsRebuild } = this.progress;
    if (arrived.length === 0 || needsRebuild) return [];
    const held =
      pendingFrom === null ? [] : await notedAmendments(generation, { _id: { $gte: pendingFrom } });
    const pending = [...held, ...arrived];
    return areComplete(pending) ? pending : [];
  }

  private leaveToRebuild(late: readonly Match[], arrived: readonly OfBattles[]): void {
    if (late[0]) this.notePending(Math.floor(late[0].facts.id / HISTORY_ROWS_PER_COMMIT));
    const games = [
      ...this.progress.lateGames,
      ...late.map(({ facts }) => facts.game),
      ...arrived.flatMap(({ type, data }) => (type === 'RatingOrderSet' ? data.game : [])),
    ];
    this.note({ needsRebuild: true, lateGames: [...new Set(games)] });
  }

  /** The views read no clock: their time is that of the commits. */
  private async passTime(events: readonly OfBattles[], batch: ViewBatch): Promise<void> {
    const hourMs = this.hourAfter(events);
    if (hourMs === this.progress.hourMs) return;
    this.note({ hourMs });
    if (await this.dropLapsed(batch)) return;
    this.notePending(events.at(-1)!.position + 1);
    this.note({ needsRebuild: true });
  }

  private hourAfter(events: readonly OfBattles[]): number {
    const latest = events.reduce((time, { at }) => (at > time ? at : time), '1970');
    return Math.max(this.progress.hourMs, Math.floor(Date.parse(latest) / HOUR_MS) * HOUR_MS);
  }

  private notePending(position: number): void {
    this.note({ pendingFrom: Math.min(this.progress.pendingFrom ?? position, position) });
  }

  private note(change: Partial<Progress>): void {
    this.state!.progress = { ...this.progress, ...change };
  }
}

export function endedIn(events: readonly Recorded[]): Facts[] {
  let id = -Infinity;
  return events.flatMap(({ type, data, position }) => {
    if (type !== 'MatchEnded') return [];
    id = Math.max(id + 2, position * HISTORY_ROWS_PER_COMMIT);
    return factsOf(id, data);
  });
}
