import type { Event, Pair } from '@duelog/contracts';
import { entriesOf, type Entry } from './entry.js';
import { type Match, ratedTablesOf, sidesOf } from './match.js';
import { establishedUntilMs, rate, type Rating, type Step } from './rating.js';
import { orderOf, type Rules } from './rules.js';
import {
  ALL_TIME_OVERALL,
  belongs,
  freshStanding,
  type Membership,
  type Standing,
  type Table,
  tally,
} from './standing.js';

export type MembershipEvent = Event<
  'PlayerRegistered' | 'GuestChanged' | 'PlayerBanned' | 'PlayerUnbanned' | 'PlayerDeleted'
>;

const MEMBERSHIP_AFTER = {
  PlayerBanned: 'banned',
  PlayerUnbanned: 'listed',
  PlayerDeleted: 'deleted',
} as const;

function membershipAfter(before: Membership, { type, data }: MembershipEvent): Membership {
  if (type === 'PlayerRegistered' || before === 'deleted') return before;
  if (type !== 'GuestChanged') return MEMBERSHIP_AFTER[type];
  // Accounts says again after an unban who is a guest.
  return before === 'banned' ? before : data.guest === 'casual' ? 'guest' : 'listed';
}

/** `before` is undefined for a new standing, and `after` for one that has lost its last match. */
export interface Change {
  before: Standing | undefined;
  after: Standing | undefined;
}

interface Line {
  stored: Standing | undefined;
  /** The very object that is `stored`, until the line changes. */
  current: Standing;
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

  standing(playerId: string, table: Table): Readonly<Standing> {
    const held = this.find(playerId, table)?.current;
    return (
      held ??
      freshStanding(playerId, table, this.find(playerId, ALL_TIME_OVERALL)?.current.membership ?? 'listed')
    );
  }

  /** A standing to be changed in place. A new one needs the player's all-time overall standing. */
  edit(playerId: string, table: Table): Standing {
    const line =
      this.find(playerId, table) ?? this.add({ stored: undefined, current: this.standing(playerId, table) });
    if (line.current === line.stored) line.current = { ...line.stored };
    this.changed.add(line);
    return line.current;
  }

  /** Needs all of the player's standings, but for a registration: that needs the all-time overall one. */
  applyMembership(event: MembershipEvent): void {
    const { playerId } = event.data;
    // The player's first match may have come first: the two logs are read side by side.
    if (!this.holds(playerId, ALL_TIME_OVERALL)) this.edit(playerId, ALL_TIME_OVERALL);
    const before = this.standing(playerId, ALL_TIME_OVERALL).membership;
    const after = membershipAfter(before, event);
    if (after === before) return;
    for (const { current } of this.linesByPlayer.get(playerId) ?? [])
      this.edit(playerId, current).membership = after;
  }

  /**
   * Adds the match that was recorded last. Needs both players' standings in its tables, and their all-time overall
   * ones. A replay gives the `priors` of a match that is rated in the order of play, one pair for each rated table.
   */
  applyMatch(match: Match, priors?: readonly Pair<Rating>[]): Entry[] {
    const { playerIds, outcomes, facts } = match;
    this.count(match, 1);
    const steps = ratedTablesOf(match).map((table, index): Step => {
      const sides = [this.edit(playerIds[0]!, table), this.edit(playerIds[1]!, table)] as const;
      const before = priors?.[index] ?? [sides[0].skill!, sides[1].skill!];
      const after = rate(before, outcomes[0], facts.endedAtMs);
      sides.forEach((standing, side) => {
        if (!priors || !isRatedAfter(standing, facts.endedAtMs)) standing.skill = after[side]!;
      });
      return { season: table.season, before, after };
    });
    return entriesOf(match, steps, (playerId) => this.standing(playerId, ALL_TIME_OVERALL).score);
  }

  /** Counts a match in all but the ratings. A `sign` of -1 takes it back, and leaves `lastPlayedAtMs` to the caller. */
  count(match: Match, sign: 1 | -1): void {
    const { endedAtMs } = match.facts;
    for (const side of sidesOf(match)) {
      for (const table of match.tables) {
        const standing = this.edit(match.playerIds[side]!, table);
        tally(standing, match.outcomes[side], match.ranked, sign);
        if (sign === 1) standing.lastPlayedAtMs = Math.max(standing.lastPlayedAtMs ?? endedAtMs, endedAtMs);
      }
    }
  }

  /** Those of some new matches that must be rated before an earlier-recorded match of one of their players. */
  lateAmong(matches: readonly Match[], rules: Rules): Match[] {
    const latestMs = new Map<string, number>();
    return matches.filter(({ ranked, playerIds, facts: { game, endedAtMs } }) => {
      if (!ranked || orderOf(rules, game) !== 'played') return false;
      return playerIds.some((playerId) => {
        const key = `${playerId}/${game}`;
        const isLate = isRatedAfter(this.standing(playerId!, { board: game, season: null }), endedAtMs);
        if (isLate || (latestMs.get(key) ?? endedAtMs) > endedAtMs) return true;
        latestMs.set(key, endedAtMs);
        return false;
      });
    });
  }

  /** What has changed since the last call. A rating that has lapsed by `hourMs` is no longer established. */
  takeChanges(hourMs: number): Change[] {
    const changes = [...this.changed].flatMap((line) => {
      const { stored: before, current } = line;
      const untilMs = current.skill && establishedUntilMs(current.skill);
      current.establishedUntilMs = untilMs !== null && untilMs > hourMs ? untilMs : null;
      line.stored = belongs(current) ? current : undefined;
      return before || line.stored ? { before, after: line.stored } : [];
    });
    this.changed.clear();
    return changes;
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

function isRatedAfter({ skill }: Standing, atMs: number): boolean {
  return (skill?.ratedAtMs ?? atMs) > atMs;
}
