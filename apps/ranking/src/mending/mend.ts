import type { Amendment } from '@duelog/contracts';
import type { ViewBatch } from '@duelog/event-log';
import pLimit from 'p-limit';
import { type Facts, type Match, sidesOf } from '../domain/match.js';
import { mergedIn, type Rules } from '../domain/rules.js';
import { ALL_TIME_OVERALL, hasPlayed, type Table } from '../domain/standing.js';
import { generationBefore } from '../views/generation.js';
import { standingId } from '../views/keys.js';
import type { StoredScorebook } from '../views/stored-scorebook.js';
import { HistoryChanges } from './history-changes.js';
import { TooFar } from './past-matches.js';
import { Revision } from './revision.js';

/** About a second's work, which is always worth doing in place. */
const MIN_ROWS = 5_000;
/** Beyond that, new matches wait for at most a small share of the time that a rebuild would take. */
const COMMITS_PER_ROW = 25;
const ROWS_READ_PER_ROW_WRITTEN = 2;
const MAX_QUERIES_AT_ONCE = 16;

/** How many rows a change may rewrite in place, when battles' log has come to a position. */
export function rowsAllowedAt(position: number, mostRows: number): number {
  return Math.min(mostRows, Math.max(MIN_ROWS, Math.floor(position / COMMITS_PER_ROW)));
}

/**
 * Applies amendments, and new matches of which some may be late, to the book and to the rows that they touch. Gives
 * the rules that hold afterwards. If that takes more than `maxRows`, it changes nothing and gives undefined.
 */
export async function mend(
  { book, rules }: { book: StoredScorebook; rules: Rules },
  change: { amendments: readonly Amendment[]; fresh: readonly Facts[] },
  batch: ViewBatch,
  maxRows: number,
): Promise<Rules | undefined> {
  const generation = generationBefore(batch);
  let revision: Revision;
  try {
    revision = await Revision.of({ generation, book, rules }, change, maxRows * ROWS_READ_PER_ROW_WRITTEN);
    const history = await HistoryChanges.of(revision, (id) => book.standing(id, ALL_TIME_OVERALL).score);
    if (history.size + revision.moved.length > maxRows) return undefined;
    history.write(batch);
  } catch (error) {
    if (error instanceof TooFar) return undefined;
    throw error;
  }
  revision.applyToBook();
  await findLastPlayed(book, revision);
  const merged = mergedIn(change.amendments);
  await book.loadOverall(generation, merged);
  for (const id of merged)
    book.edit(id, ALL_TIME_OVERALL).isMerged = revision.rules.aliases.resolve(id) !== id;
  return revision.rules;
}

/** A standing that has lost its latest match needs the date of the one before. */
async function findLastPlayed(book: StoredScorebook, { revised, rules, past }: Revision): Promise<void> {
  const seats = new Map<string, { playerId: string; table: Table; oldIds: number[]; latestMs: number }>();
  const seatsOf = (match: Match) =>
    sidesOf(match).flatMap((side) =>
      match.tables.map((table) => {
        const playerId = match.playerIds[side]!;
        const key = standingId(playerId, table);
        if (!seats.has(key)) seats.set(key, { playerId, table, oldIds: [], latestMs: -Infinity });
        return { seat: seats.get(key)!, rowId: match.facts.id + side };
      }),
    );
  const doubtful = new Set<ReturnType<typeof seatsOf>[number]['seat']>();
  for (const { before, after } of revised) {
    for (const { seat } of seatsOf(after)) seat.latestMs = Math.max(seat.latestMs, after.facts.endedAtMs);
    for (const { seat, rowId } of before ? seatsOf(before) : []) {
      seat.oldIds.push(rowId);
      if (before!.facts.endedAtMs === book.standing(seat.playerId, seat.table).lastPlayedAtMs)
        doubtful.add(seat);
    }
  }
  await pLimit(MAX_QUERIES_AT_ONCE).map(doubtful, async ({ playerId, table, oldIds, latestMs }) => {
    const standing = book.edit(playerId, table);
    if (!hasPlayed(standing)) standing.lastPlayedAtMs = null;
    else if (latestMs !== standing.lastPlayedAtMs) {
      const span = rules.seasons.find(({ id }) => id === table.season);
      const storedMs = await past.lastPlayedAtMs(playerId, table, span, oldIds);
      standing.lastPlayedAtMs = Math.max(storedMs ?? latestMs, latestMs);
    }
  });
}
