import type { Match, Verification } from '../api/match.schema.js';
import type { MatchStatus, Pair, Result, Side } from '../match-terms.js';
import { command, type Page, type PageRequest, query } from './call.js';
import { chains } from './chains.js';

/** A match as battles knows it. The gateway adds names and sentences, and withholds `privateData`. */
export type MatchRecord = Omit<Match, 'sides' | 'winner' | 'log'> & {
  /** `playerId` is null for the bot. */
  sides: Pair<{ playerId: string | null; loadout: unknown; report: Result | null }>;
  log?: { type: string; side: Side }[];
};

export type MatchData = Record<string, unknown>;

export interface PastResult {
  game: string;
  playerIds: Pair<string>;
  /** Only accounts knows, so the gateway asks it. */
  hasBannedPlayer?: boolean;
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
  report: command<MatchCommand & { result: Result; data?: MatchData }, MatchRecord>(
    'battles.report',
    chains.matchEnd,
  ),
  abort: command<MatchCommand, MatchRecord>('battles.abort', chains.matchEnd),
  annotate: command<{ matchId: string; data?: MatchData; privateData?: MatchData }, MatchRecord>(
    'battles.annotate',
    chains.matchUpdate,
  ),
  recordResult: command<PastResult, MatchRecord>('battles.recordResult', chains.matchEnd),
  /** Checks them all, then records them in order. Each needs its `externalId`, which makes a retry safe. */
  recordResults: command<
    { results: (PastResult & { externalId: string })[]; dryRun: boolean },
    /** `matchId` is null for a new result in a dry run. */
    { matchId: string | null; existed: boolean }[]
  >('battles.recordResults', chains.matchEnd),

  voidMatches: command<
    { target: { matchId: string } | { playerId: string; since?: string }; reason: string; dryRun: boolean },
    { voided: number; rebuildId: string | null }
  >('battles.voidMatches', chains.correction),
  correctResult: command<{ matchId: string; result: Result; reason: string }, { rebuildId: string }>(
    'battles.correctResult',
    chains.correction,
  ),
  defineSeason: command<{ seasonId: string; from: string; to: string }, { rebuildId: string }>(
    'battles.defineSeason',
    chains.correction,
  ),

  match: query<{ matchId: string }, MatchRecord>('battles.match'),
  /** The last recorded first, without logs. */
  listMatches: query<
    PageRequest & { game?: string; status?: MatchStatus; playerId?: string },
    Page<MatchRecord>
  >('battles.listMatches'),
  /** When the latest ranked match of a game ended, so that an import can warn of older rows. */
  latestRated: query<{ game: string }, string | null>('battles.latestRated'),
  verify: query<{ matchId: string }, Verification>('battles.verify'),
  /** The changes in up to `limit` commits after a position. `readTo` is the last commit that it looked at. */
  changes: query<{ after: number; limit: number; game?: string }, { changes: MatchChange[]; readTo: number }>(
    'battles.changes',
  ),
};
