import { BOT, type Event, type Outcome, type Side } from '@duelog/contracts';
import { type Match, outcomeFor } from './match.js';
import {
  afterBotMatch,
  afterRankedMatch,
  ALL_TIME_OVERALL,
  freshStanding,
  type Membership,
  roundedRating,
  SCORE_CHANGE,
  type Standing,
  type Table,
} from './standing.js';

export type MembershipEvent = Event<'PlayerRegistered' | 'PlayerBanned' | 'PlayerUnbanned' | 'PlayerDeleted'>;

const MEMBERSHIP_AFTER = {
  PlayerBanned: 'banned',
  PlayerUnbanned: 'listed',
  PlayerDeleted: 'deleted',
} as const;

/** A match as one of its players' history shows it. */
export interface Entry {
  playerId: string;
  matchId: string;
  game: string;
  /** `BOT.id` for the bot. */
  opponentId: string;
  outcome: Outcome;
  ranked: boolean;
  scoreChange: number;
  scoreAfter: number;
  ratingBefore?: number;
  ratingAfter?: number;
  endedAt: Date;
}

export interface Change {
  /** Undefined for a new standing. */
  before: Standing | undefined;
  after: Standing;
}

interface Line {
  stored: Standing | undefined;
  current: Standing;
}

/** One player of a match, with a line for each of the match's tables. */
interface Corner {
  playerId: string;
  lines: Line[];
  /** Each side is rated against the other as it stood before the match. */
  before: Standing[];
}

/**
 * The fold from events to standings and histories, for the live view and for rebuilds alike. It holds the
 * standings that it was given or has made, and takes any other for one that does not exist yet.
 */
export class Scorebook {
  private readonly linesByPlayer = new Map<string, Line[]>();
  private readonly changed = new Set<Line>();
  private lineCount = 0;

  get size(): number {
    return this.lineCount;
  }

  holds(playerId: string, table: Table): boolean {
    return this.find(playerId, table) !== undefined;
  }

  /** Takes a stored standing, unless it holds that one already. */
  load(stored: Standing): void {
    if (!this.holds(stored.playerId, stored)) this.add({ stored, current: stored });
  }

  /** Needs all of the player's standings, but for a registration: that needs the all-time overall one. */
  applyMembership({ type, data: { playerId } }: MembershipEvent): void {
    // The player's first match may have come first: the two logs are read side by side.
    const overall = this.standing(playerId, ALL_TIME_OVERALL);
    if (!this.holds(playerId, overall)) this.put(overall);
    if (type === 'PlayerRegistered' || overall.membership === 'deleted') return;
    for (const { current } of this.linesByPlayer.get(playerId) ?? []) {
      this.put({ ...current, membership: MEMBERSHIP_AFTER[type] });
    }
  }

  /** Needs both players' standings in the match's tables, and their all-time overall ones. */
  applyMatch(match: Match): [Entry | undefined, Entry | undefined] {
    const first = this.cornerOf(match.playerIds[0], match);
    const second = this.cornerOf(match.playerIds[1], match);
    return [first && this.play(1, match, first, second), second && this.play(2, match, second, first)];
  }

  /** What has changed since the last call. */
  takeChanges(): Change[] {
    const changes = [...this.changed].map(({ stored, current }) => ({ before: stored, after: current }));
    for (const line of this.changed) line.stored = line.current;
    this.changed.clear();
    return changes;
  }

  private cornerOf(playerId: string | null, { tables }: Match): Corner | undefined {
    if (playerId === null) return undefined;
    const lines = tables.map(
      (table) =>
        this.find(playerId, table) ??
        this.add({ stored: undefined, current: this.standing(playerId, table) }),
    );
    return { playerId, lines, before: lines.map(({ current }) => current) };
  }

  private play(side: Side, match: Match, { playerId, lines, before }: Corner, opponent?: Corner): Entry {
    const { matchId, game, ranked, endedAtMs } = match;
    const outcome = outcomeFor(side, match);
    const entry: Entry = {
      playerId,
      matchId,
      game,
      opponentId: opponent?.playerId ?? BOT.id,
      outcome,
      ranked,
      scoreChange: 0,
      scoreAfter: (before[0] ?? this.standing(playerId, ALL_TIME_OVERALL)).score,
      ratingBefore: undefined,
      ratingAfter: undefined,
      endedAt: new Date(endedAtMs),
    };
    if (outcome === 'aborted' || outcome === 'voided') return entry;

    lines.forEach((line, index) => {
      const theirs = ranked && opponent?.before[index];
      line.current = theirs
        ? afterRankedMatch(line.current, outcome, theirs, endedAtMs)
        : afterBotMatch(line.current, outcome);
      this.changed.add(line);
    });
    if (!ranked) return entry;
    entry.scoreChange = SCORE_CHANGE[outcome];
    entry.scoreAfter += entry.scoreChange;
    entry.ratingBefore = roundedRating(before[1]!);
    entry.ratingAfter = roundedRating(lines[1]!.current);
    return entry;
  }

  private standing(playerId: string, table: Table): Standing {
    return this.find(playerId, table)?.current ?? freshStanding(playerId, table, this.membership(playerId));
  }

  private membership(playerId: string): Membership {
    return this.find(playerId, ALL_TIME_OVERALL)?.current.membership ?? 'listed';
  }

  private put(current: Standing): void {
    const line = this.find(current.playerId, current) ?? this.add({ stored: undefined, current });
    line.current = current;
    this.changed.add(line);
  }

  private find(playerId: string, { board, season }: Table): Line | undefined {
    return this.linesByPlayer
      .get(playerId)
      ?.find(({ current }) => current.board === board && current.season === season);
  }

  private add(line: Line): Line {
    const { playerId } = line.current;
    this.linesByPlayer.set(playerId, (this.linesByPlayer.get(playerId) ?? []).concat(line));
    this.lineCount++;
    return line;
  }
}
