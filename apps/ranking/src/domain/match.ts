import { type EventData, type Outcome, OVERALL_BOARD, type Result, type Side } from '@duelog/contracts';
import type { Amendments } from './amendments.js';
import type { Table } from './standing.js';

/** An ended match as it stands after corrections. */
export interface Match {
  matchId: string;
  game: string;
  /** Null for the bot. */
  playerIds: readonly [string | null, string | null];
  result: Result | 'aborted' | 'voided';
  /** Whether it moves scores and ratings. */
  ranked: boolean;
  endedAtMs: number;
  /** Where it counts: nowhere, or `overall` and then its game's board, for all time and then in each season. */
  tables: Table[];
}

export function judge(ended: EventData<'MatchEnded'>, { corrections, seasons }: Amendments): Match {
  const { matchId, game, sides } = ended;
  const corrected = corrections.get(matchId);
  const result = corrected === undefined ? (ended.result ?? 'aborted') : (corrected ?? 'voided');
  const hasResult = typeof result === 'number';
  const endedAtMs = Date.parse(ended.endedAt);

  const tables: Table[] = [];
  const countIn = (season: string | null) =>
    tables.push({ board: OVERALL_BOARD, season }, { board: game, season });
  if (hasResult && (ended.ranked || ended.unrankedReason === 'bot')) {
    countIn(null);
    for (const { id, fromMs, toMs } of seasons) if (fromMs <= endedAtMs && endedAtMs < toMs) countIn(id);
  }
  const playerIds = [sides[0].playerId, sides[1].playerId] as const;
  return { matchId, game, playerIds, result, ranked: hasResult && ended.ranked, endedAtMs, tables };
}

export function outcomeFor(side: Side, { result }: Match): Outcome {
  if (typeof result === 'string') return result;
  if (result === 0) return 'draw';
  return result === side ? 'win' : 'loss';
}
