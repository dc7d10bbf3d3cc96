import {
  type EventSearch,
  type FoundEvents,
  keyRoleSchema,
  type LoggedEvent,
  type LogName,
  type LogPoint,
  MAX_COMMITS_PER_SEARCH,
  readEvents,
  type StoredEvent,
} from '@duelog/contracts';
import type { Connection } from 'mongoose';
import { type CommitDocument, COMMITS_COLLECTION } from './commit.schema.js';
import { rawCollection } from './database.js';

const PLAYER_FIELDS = ['playerId', 'playerIds', 'sides.playerId', 'challengerId', 'opponentId'];
const MATCH_FIELDS = ['matchId', 'matchIds'];
/** A seed foretells a running match, and a game may keep secrets or a player's own words in the others. */
const WITHHELD_FIELDS = new Set(['seed', 'profile', 'loadout', 'move']);

type Row = Omit<CommitDocument, 'events'> & { events: StoredEvent; index: number };

/** The events of a log that fit a filter, newest first, as an operator may see them. */
export async function searchEvents(
  database: Connection,
  { log, filter, from: [top, skip], after, limit }: EventSearch,
  maxCommits = MAX_COMMITS_PER_SEARCH,
): Promise<FoundEvents> {
  const commits = rawCollection<CommitDocument>(database, COMMITS_COLLECTION);
  const bottom = Math.max(after, top - maxCommits);
  const fits = queryOf(filter);
  const events = filter.byKeys ? { $slice: ['$events', 1] } : { $reverseArray: '$events' };
  const rows = await commits
    .aggregate<Row>([
      { $match: { _id: { $gt: bottom, $lte: top }, ...fits } },
      { $sort: { _id: -1 } },
      { $project: { at: 1, actor: 1, cause: 1, correlationId: 1, events } },
      { $unwind: { path: '$events', includeArrayIndex: 'index' } },
      { $match: { ...fits, $nor: [{ _id: top, index: { $lt: skip } }] } },
      { $limit: limit },
    ])
    .toArray();

  const found = rows.map((row) => ({
    event: shown(log, row),
    next: [row._id, row.index + 1] satisfies LogPoint,
  }));
  if (found.length === limit || bottom === after) return { found };
  // A cursor from before a restore can lie beyond the log's end.
  const last = await commits.findOne({ _id: { $lte: bottom } }, { sort: { _id: -1 }, projection: { at: 1 } });
  return { found, cutOff: last ? { at: last.at.toISOString(), next: [last._id, 0] } : undefined };
}

function queryOf({ type, playerId, matchId, requestId, byKeys }: EventSearch['filter']): object {
  const naming = (id: string, fields: string[]) => fields.map((field) => ({ [`events.data.${field}`]: id }));
  const conditions = [
    type && { 'events.type': type },
    requestId && { correlationId: requestId },
    // A report names only its side.
    playerId && { $or: [...naming(playerId, PLAYER_FIELDS), { actor: `player/${playerId}` }] },
    matchId && { $or: naming(matchId, MATCH_FIELDS) },
    byKeys && actorsOf(byKeys),
  ].filter(Boolean);
  return conditions.length > 0 ? { $and: conditions } : {};
}

function actorsOf({ role, keyId }: NonNullable<EventSearch['filter']['byKeys']>): object {
  const roles = role ? [role] : keyRoleSchema.options;
  return {
    actor: keyId ? { $in: roles.map((each) => `${each}/${keyId}`) } : { $regex: `^(${roles.join('|')})` },
  };
}

function shown(
  log: LogName,
  { _id: position, at, actor, cause, correlationId, events: stored }: Row,
): LoggedEvent {
  // Nothing says what an unknown type's data holds.
  const [{ data } = { data: {} }] = readEvents(log, { position, events: [stored] });
  const json = JSON.stringify(data, (name, value: unknown) =>
    WITHHELD_FIELDS.has(name) ? undefined : value,
  );
  return {
    log,
    position,
    at: at.toISOString(),
    type: stored.type,
    data: JSON.parse(json) as LoggedEvent['data'],
    actor,
    cause,
    requestId: correlationId,
  };
}
