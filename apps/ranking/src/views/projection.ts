import type { Recorded } from '@duelog/contracts';
import type { ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';
import type { mongo } from 'mongoose';
import type { Amendments } from '../domain/amendments.js';
import { judge } from '../domain/match.js';
import { Scorebook } from '../domain/scorebook.js';
import { ALL_TIME_OVERALL, type Table } from '../domain/standing.js';
import { noteAmendments } from './amendments.view.js';
import { Editions } from './editions.js';
import { writeHistograms } from './histograms.view.js';
import { historyRow, historyView } from './history.view.js';
import { standingId, under } from './keys.js';
import { rankingViews } from './ranking.views.js';
import { type StandingRow, standingsView, writeStandings } from './standings.view.js';

export const ACCOUNTS_EVENTS = [
  'PlayerRegistered',
  'PlayerBanned',
  'PlayerUnbanned',
  'PlayerDeleted',
] as const;
export const BATTLES_EVENTS = ['MatchEnded', 'MatchesCorrected', 'SeasonDefined'] as const;

type OfAccounts = Recorded<(typeof ACCOUNTS_EVENTS)[number]>;
type OfBattles = Recorded<(typeof BATTLES_EVENTS)[number]>;

/** More than fit in a MongoDB document, and few enough to keep a history row's id a safe integer. */
const HISTORY_ROWS_PER_COMMIT = 200_000;
const ROWS_PER_REPLY = 10_000;

/**
 * Joins the fold to the views: it reads the standings that events need, and turns the results into writes.
 * The live view saves it after each batch, and a rebuild only when it is full.
 */
export class Projection {
  private book = new Scorebook();

  /** `holdsAll` says that no standing is stored yet, so there is none to read. */
  constructor(private holdsAll = false) {}

  get standingsHeld(): number {
    return this.book.size;
  }

  async applyAccounts(events: readonly OfAccounts[], batch: ViewBatch): Promise<void> {
    if (!this.holdsAll) {
      const isNew = ({ type }: OfAccounts) => type === 'PlayerRegistered';
      const ids = events.filter(isNew).flatMap(({ data }) => this.lacking(data.playerId, [ALL_TIME_OVERALL]));
      const ranges = events
        .filter((event) => !isNew(event))
        .map(({ data }) => ({ _id: under(data.playerId) }));
      await this.load({ $or: [{ _id: { $in: ids } }, ...ranges] }, batch);
    }
    for (const event of events) this.book.applyMembership(event);
  }

  async applyBattles(events: readonly OfBattles[], amendments: Amendments, batch: ViewBatch): Promise<void> {
    noteAmendments(
      events.filter((event) => event.type !== 'MatchEnded'),
      batch,
    );
    const ended = events
      .filter((event) => event.type === 'MatchEnded')
      .map(({ position, data }) => ({ position, match: judge(data, amendments) }));

    if (!this.holdsAll) {
      const ids = ended.flatMap(({ match: { playerIds, tables } }) =>
        playerIds.flatMap((id) =>
          id ? this.lacking(id, tables.length > 0 ? tables : [ALL_TIME_OVERALL]) : [],
        ),
      );
      if (ids.length > 0) await this.load({ _id: { $in: ids } }, batch);
    }

    let rowId = 0;
    for (const { position, match } of ended) {
      rowId = Math.max(rowId, position * HISTORY_ROWS_PER_COMMIT);
      for (const entry of this.book.applyMatch(match)) {
        if (entry) batch.insert(historyView, historyRow(rowId++, entry));
      }
    }
  }

  /** Writes the standings that have changed. */
  save(batch: ViewBatch): void {
    const changes = this.book.takeChanges();
    writeStandings(changes, batch);
    writeHistograms(changes, batch);
  }

  /** Frees the memory. Everything that was saved must have been stored. */
  forget(): void {
    this.book = new Scorebook();
    this.holdsAll = false;
  }

  private lacking(playerId: string, tables: readonly Table[]): string[] {
    return tables.flatMap((table) => (this.book.holds(playerId, table) ? [] : standingId(playerId, table)));
  }

  private async load(filter: mongo.Filter<StandingRow>, batch: ViewBatch): Promise<void> {
    const rows = batch
      .read(standingsView)
      .find(filter, { projection: { places: 0 }, batchSize: ROWS_PER_REPLY });
    for (const { standing } of await rows.toArray()) this.book.load(standing);
  }
}

/** A few hundred bytes each. */
const MAX_STANDINGS_CACHED = 50_000;

const newProjection = () => new Projection();

/** Those who have just played are the likeliest to play next, and their standings then need no read. */
function projectionFor(batch: ViewBatch): Projection {
  const projection = batch.cached(newProjection);
  if (projection.standingsHeld > MAX_STANDINGS_CACHED) projection.forget();
  return projection;
}

/** Keeps the serving generation up to date. It only notes amendments: a rebuild applies them. */
@Projects(...rankingViews)
export class LiveViewController {
  constructor(private readonly editions: Editions) {}

  @View('accounts', ACCOUNTS_EVENTS)
  async accounts(events: OfAccounts[], batch: ViewBatch): Promise<void> {
    const projection = projectionFor(batch);
    await projection.applyAccounts(events, batch);
    projection.save(batch);
  }

  @View('battles', BATTLES_EVENTS)
  async battles(events: OfBattles[], batch: ViewBatch): Promise<void> {
    const seasons = (await this.editions.of(batch.generation))?.seasons ?? [];
    const projection = projectionFor(batch);
    // A correction comes after its match, so none of those that the generation holds concerns a new one.
    await projection.applyBattles(events, { seasons, corrections: new Map() }, batch);
    projection.save(batch);
  }
}
