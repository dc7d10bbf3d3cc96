import type { RatingOrder, Void } from '../api/amendment.schema.js';
import { command, type Page, type PageRequest, query } from '../call.js';
import type { Event } from '../events/event.js';
import type { Result } from '../match-terms.js';
import type { MergeTerms } from './accounts.js';
import type { PastResult } from './battles.js';

/** The events of battles that change how earlier matches count. */
export const AMENDMENTS = [
  'MatchesCorrected',
  'MatchEdited',
  'PlayersMerged',
  'MergeUndone',
  'SeasonDefined',
  'SeasonRemoved',
  'RatingOrderSet',
] as const;
export type Amendment = Event<(typeof AMENDMENTS)[number]>;

/** A dry run has no `rebuildId`. It gives what it would commit, for ranking to preview, unless that is too much. */
export interface Amended {
  rebuildId: string | null;
  planned?: Amendment[];
}

/** A dry run lists the first `MAX_LISTED_VOIDS` of its matches. */
type Listed = Amended & { matchIds?: string[] };

interface Mending {
  reason: string;
  dryRun?: boolean;
  /** For a scorer: refuses a match that was not recorded after the fact. */
  onlyRecorded?: boolean;
}

export type MatchEdit = Partial<
  Pick<PastResult, 'playerIds' | 'hasBannedPlayer' | 'hasCasualGuest' | 'playedAt'>
>;

/** The calls to battles that change the past. */
export const amendmentCalls = {
  voidMatches: command<
    Mending & {
      target: { matchId: string } | { playerId: string; since?: string };
      /** Spares the target's other matches. */
      only?: string[];
    },
    Listed & { voided: number; voidId?: string }
  >('battles.voidMatches'),
  undoVoid: command<Mending & { voidId: string }, Listed & { restored: number }>('battles.undoVoid'),
  /** The latest first. */
  listVoids: query<PageRequest, Page<Void>>('battles.listVoids'),
  correctResult: command<Mending & { matchId: string; result: Result }, Amended>('battles.correctResult'),
  editMatch: command<Mending & MatchEdit & { matchId: string }, Amended>('battles.editMatch'),
  /** `index` counts a match's corrections from 0. */
  correctReason: command<{ target: { voidId: string } | { matchId: string; index: number }; reason: string }>(
    'battles.correctReason',
  ),

  /** What a merge, or its undoing, would do. Accounts decides it, and battles follows. */
  planMerge: query<
    MergeTerms & { undo: boolean },
    /** `matches` change hands, and `mutual` of them are voided or restored. */
    Pick<Listed, 'planned' | 'matchIds'> & { matches: number; mutual: number }
  >('battles.planMerge'),

  defineSeason: command<{ seasonId: string; from: string; to: string }, { rebuildId: string }>(
    'battles.defineSeason',
  ),
  removeSeason: command<{ seasonId: string }, { rebuildId: string }>('battles.removeSeason'),
  setRatingOrder: command<{ game: string; ratingOrder: RatingOrder; dryRun?: boolean }, Amended>(
    'battles.setRatingOrder',
  ),
  ratingOrder: query<{ game: string }, RatingOrder>('battles.ratingOrder'),
};
