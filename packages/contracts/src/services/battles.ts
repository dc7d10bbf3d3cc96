import { hash } from 'node:crypto';
import { z } from 'zod';
import { ratingOrderSchema } from '../api/amendment.schema.js';
import type { Dispute, Match, Verification } from '../api/match.schema.js';
import { type AsOf, command, type Page, type PageRequest, query } from '../call.js';
import { kindOf } from '../match-kinds.js';
import {
  abortReasonSchema,
  endReasonSchema,
  type MatchStatus,
  matchTerms,
  type MatchTerms,
  type Pair,
  type Result,
  resultSchema,
  rewardSchema,
  type Side,
  sideSchema,
} from '../match-terms.js';
import { siteEvents } from './site.js';

const id = z.string();
const time = z.iso.datetime();

/** `decidedAt` is the position, in accounts' log, of the event that this one follows. */
const merge = z.object({ mergeId: id, fromId: id, intoId: id, decidedAt: z.int() });

export const battlesEvents = {
  /** A match waits for its result. It keeps the rules that its game had at this moment. */
  MatchOpened: matchTerms.extend({ draws: z.boolean(), results: z.enum(['players', 'referee']) }),
  /** One side's word. The other has until `confirmBy` to answer it. */
  ResultReported: z.object({ matchId: id, side: sideSchema, result: resultSchema, confirmBy: time }),
  MatchAnnotated: z.object({ matchId: id, fields: z.array(z.enum(['data', 'privateData'])) }),

  /** Exactly one of `result` and `abortReason` is null. */
  MatchEnded: matchTerms.extend({
    /** True for a result recorded after the fact, which had no MatchStarted and took no seat. */
    recorded: z.boolean(),
    result: resultSchema.nullable(),
    abortReason: abortReasonSchema.nullable(),
    /** Only for a result that was reached at a table. */
    endReason: endReasonSchema.optional(),
    /** In a tournament: the sides whose first move never came. */
    absent: z.array(sideSchema).optional(),
    rewards: z.array(rewardSchema),
    /** SHA-256 of the log's JSON, in hexadecimal. The log itself stays with the commit. For a table, the hash of its moves. */
    logHash: z.string().nullable(),
    endedAt: time,
  }),

  /** Gives ended matches another result. A null `result` voids them. The latest correction stands. */
  MatchesCorrected: z.object({
    matchIds: z.array(id),
    result: resultSchema.nullable(),
    /** The void or the merge that this belongs to. With a result, it undoes that one. */
    voidId: id.optional(),
    mergeId: id.optional(),
    /** A later commit completes the same change. */
    more: z.literal(true).optional(),
  }),
  /** Gives a recorded result other players, or another date. It has every field, changed or not. */
  MatchEdited: matchTerms
    .pick({ matchId: true, unrankedReason: true })
    .extend({ playerIds: z.tuple([id, id]), playedAt: time }),
  /** The commit's attachment replaces the reason of the corrections that were committed at `positions`. */
  ReasonCorrected: z.object({ matchIds: z.array(id), positions: z.array(z.int()), voidId: id.optional() }),
  /** From now on, `fromId` means `intoId` in every match. Their matches with each other have been voided. */
  PlayersMerged: merge,
  MergeUndone: merge,
  /** A side gave up its claim to a disputed match. The MatchesCorrected of the same commit makes `result` count. */
  DisputeSettled: matchTerms.extend({
    concededBy: sideSchema,
    result: resultSchema,
    rewards: z.array(rewardSchema),
    endedAt: time,
  }),
  /** The season counts the matches that ended from `from` up to, but not at, `to`. */
  SeasonDefined: z.object({ seasonId: z.string(), from: time, to: time }),
  ...siteEvents,
  SeasonRemoved: z.object({ seasonId: z.string() }),
  RatingOrderSet: z.object({ game: z.string(), ratingOrder: ratingOrderSchema }),
};

/** A match as battles knows it. The gateway adds names and sentences, and withholds `privateData`. */
export type MatchRecord = Omit<Match, 'sides' | 'winner' | 'log'> & {
  /** `playerId` is null for the bot. */
  sides: Pair<{ playerId: string | null; loadout: unknown; report: Result | null }>;
  log?: { type: string; side: Side }[];
};

/** Published from the start, so that anyone can see that the seed which is shown at the end was not chosen later. */
export function hashSeed(seed: string): string {
  return hash('sha256', seed);
}

/** A match as it is at its start. Its seed stays secret until the end, and at a table so do the loadouts. */
export function startingRecord(terms: MatchTerms, loadouts: readonly unknown[] = []): MatchRecord {
  const { matchId, game, rulesVersion, ranked, unrankedReason, startedBy, startedAt, expiresAt } = terms;
  const kind = kindOf(terms);
  const side = (index: 0 | 1) => ({
    playerId: terms.sides[index].playerId,
    loadout: kind.hasTable ? null : (loadouts[index] ?? null),
    report: null,
  });
  return {
    id: matchId,
    game,
    rulesVersion,
    kind: kind.name,
    pool: terms.pool ?? null,
    status: 'playing',
    abortReason: null,
    endReason: null,
    ranked,
    unrankedReason,
    startedBy,
    recorded: false,
    ...(terms.tournament && { tournament: terms.tournament }),
    sides: [side(0), side(1)],
    result: null,
    originalResult: null,
    rewards: [],
    seed: null,
    seedHash: terms.seed === null ? null : hashSeed(terms.seed),
    log: [],
    data: null,
    privateData: null,
    externalId: null,
    corrections: [],
    startedAt,
    expiresAt: kind.hasTable ? null : expiresAt,
    confirmBy: null,
    endedAt: null,
    settleBy: null,
  };
}

export type DisputeRecord = Omit<Dispute, 'sides'> & {
  sides: { playerId: string | null; report: Result | null; disputes: number }[];
};

export type MatchData = Record<string, unknown>;

export interface PastResult {
  game: string;
  /** As the caller named them: a merged player's old name gives their old id. */
  playerIds: Pair<string>;
  /** Only accounts knows these two, so the gateway asks it. */
  hasBannedPlayer?: boolean;
  hasCasualGuest?: boolean;
  result: Result;
  playedAt?: string;
  externalId?: string;
  data?: MatchData;
}

/** One change of one match, with the match as that change left it. */
export interface MatchChange {
  /** Where it stands in the feed: its commit, and its place among that commit's changes. */
  position: number;
  index: number;
  type: 'match.started' | 'match.updated' | 'match.ended';
  match: MatchRecord;
}

/** `playerId` is null for the referee. */
interface MatchCommand {
  matchId: string;
  playerId: string | null;
}

export const battlesCalls = {
  /** If a concession has settled the match's dispute, the boards show that once the rebuild is done. */
  report: command<MatchCommand & { result: Result; data?: MatchData }, MatchRecord & { rebuildId?: string }>(
    'battles.report',
  ),
  abort: command<MatchCommand, MatchRecord>('battles.abort'),
  annotate: command<{ matchId: string; data?: MatchData; privateData?: MatchData }, MatchRecord>(
    'battles.annotate',
  ),
  recordResult: command<PastResult, MatchRecord>('battles.recordResult'),
  /** Checks them all, then records them in order. Each needs its `externalId`, which makes a retry safe. */
  recordResults: command<
    { results: (PastResult & { externalId: string })[]; dryRun: boolean; exactIds?: boolean },
    /** `matchId` is null for a new result in a dry run. */
    { matchId: string | null; existed: boolean }[]
  >('battles.recordResults'),

  match: query<{ matchId: string } & AsOf, MatchRecord>('battles.match'),
  /** The last recorded first, without logs. */
  listMatches: query<
    PageRequest & { game?: string; status?: MatchStatus; playerId?: string },
    Page<MatchRecord>
  >('battles.listMatches'),
  /** The latest first. */
  listDisputes: query<PageRequest & { playerId?: string; settled?: boolean }, Page<DisputeRecord>>(
    'battles.listDisputes',
  ),
  /** When the latest ranked match of a game ended, so that an import can warn of older rows. */
  latestRated: query<{ game: string }, string | null>('battles.latestRated'),
  verify: query<{ matchId: string }, Verification>('battles.verify'),
  /** The changes in up to `limit` commits after a position. `readTo` is the last commit that it looked at. */
  changes: query<{ after: number; limit: number; game?: string }, { changes: MatchChange[]; readTo: number }>(
    'battles.changes',
  ),
};
