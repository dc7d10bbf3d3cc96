import {
  type Amendment,
  type EventData,
  type Outcome,
  OVERALL_BOARD,
  type Pair,
  type Result,
} from '@duelog/contracts';
import type { Rules } from './rules.js';
import type { Table } from './standing.js';

/** What is known of an ended match, after its own corrections and edits. */
export interface Facts {
  /** Even, and growing in the order of recording. The ids of its sides' history rows are this and the next. */
  id: number;
  matchId: string;
  game: string;
  /** As they were recorded, whoever they have been merged into. Null for the bot. */
  namedIds: Pair<string | null>;
  result: Result | 'aborted' | 'voided';
  /** What a result counts for: everything, only wins and losses, or nothing. */
  weight: 'ranked' | 'bot' | 'none';
  endedAtMs: number;
}

export type Patch = Partial<Facts>;

/** A match as it counts under the rules. */
export interface Match {
  facts: Facts;
  playerIds: Pair<string | null>;
  outcomes: Pair<Outcome>;
  /** Whether it moves scores and ratings. */
  ranked: boolean;
  /** Where it counts: nowhere, or `overall` and then its game's board, for all time and then in each season. */
  tables: Table[];
}

const OUTCOMES: Record<Facts['result'], Pair<Outcome>> = {
  0: ['draw', 'draw'],
  1: ['win', 'loss'],
  2: ['loss', 'win'],
  aborted: ['aborted', 'aborted'],
  voided: ['voided', 'voided'],
};

export function factsOf(id: number, ended: EventData<'MatchEnded'>): Facts {
  const { matchId, game, sides } = ended;
  return {
    id,
    matchId,
    game,
    namedIds: [sides[0].playerId, sides[1].playerId],
    result: ended.result ?? 'aborted',
    weight: weightOf(ended),
    endedAtMs: Date.parse(ended.endedAt),
  };
}

/** By match. Of the amendments to one field, the latest stands. */
export function patchesOf(amendments: readonly Amendment[]): Map<string, Patch> {
  const patches = new Map<string, Patch>();
  const add = (matchId: string, patch: Patch) => patches.set(matchId, { ...patches.get(matchId), ...patch });
  for (const { type, data } of amendments) {
    if (type === 'MatchesCorrected')
      for (const id of data.matchIds) add(id, { result: data.result ?? 'voided' });
    if (type === 'MatchEdited')
      add(data.matchId, {
        namedIds: data.playerIds,
        endedAtMs: Date.parse(data.playedAt),
        weight: weightOf(data),
      });
  }
  return patches;
}

export function judge(
  known: Facts,
  { seasons, aliases }: Rules,
  patches?: ReadonlyMap<string, Patch>,
): Match {
  const patch = patches?.get(known.matchId);
  const facts = patch ? { ...known, ...patch } : known;
  const { game, namedIds, weight, endedAtMs } = facts;
  const first = namedIds[0] && aliases.resolve(namedIds[0]);
  const second = namedIds[1] && aliases.resolve(namedIds[1]);
  // Battles voids such matches at the merge, but one may have been on its way.
  const result = first === second && facts.result !== 'aborted' ? 'voided' : facts.result;
  const counts = typeof result === 'number' && weight !== 'none';

  const tables: Table[] = [];
  const countIn = (season: string | null) =>
    tables.push({ board: OVERALL_BOARD, season }, { board: game, season });
  if (counts) {
    countIn(null);
    for (const { id, fromMs, toMs } of seasons) if (fromMs <= endedAtMs && endedAtMs < toMs) countIn(id);
  }
  const ranked = counts && weight === 'ranked';
  return { facts, playerIds: [first, second], outcomes: OUTCOMES[result], ranked, tables };
}

/** The sides that have a row in a history: not the bot's, and only one of a player who has met their other name. */
export function sidesOf({ playerIds: [first, second] }: Match): (0 | 1)[] {
  if (first === null) return [1];
  return second === null || second === first ? [0] : [0, 1];
}

export function ratedTablesOf({ ranked, tables }: Match): Table[] {
  return ranked ? tables.filter(({ board }) => board !== OVERALL_BOARD) : [];
}

function weightOf({ unrankedReason }: { unrankedReason: string | null }): Facts['weight'] {
  return unrankedReason === null ? 'ranked' : unrankedReason === 'bot' ? 'bot' : 'none';
}
