import { type Outcome, outcomeSchema, OVERALL_BOARD, type RatingOrder } from '@duelog/contracts';
import type { mongo } from 'mongoose';
import { type Entry, factsIn, matchIdOf, priorsIn } from '../domain/entry.js';
import { type Facts, judge } from '../domain/match.js';
import type { Rated } from '../domain/rate-again.js';
import type { Rules, Span } from '../domain/rules.js';
import type { Table } from '../domain/standing.js';
import type { Generation } from '../views/generation.js';
import { historyLists, historyView, MATCHES_BY, WITH_BASIS } from '../views/history.view.js';

const ANY_OUTCOME = { $in: outcomeSchema.options };
const PLAYED: Outcome[] = ['win', 'loss', 'draw'];
const BY_PLAYER = historyLists.fitting({});
const OF_FACTS = { playerId: 1, matchId: 1, game: 1, opponentId: 1, endedAt: 1, basis: 1 };

/** A change reaches further than it may be followed in place. */
export class TooFar extends Error {}

export type ScoreRow = Pick<Entry, '_id' | 'playerId' | 'scoreChange' | 'scoreAfter'>;

/** Reads matches back from the histories, as they count under the rules so far. Throws `TooFar` beyond `rowsLeft`. */
export class PastMatches {
  constructor(
    private readonly generation: Generation,
    private readonly rules: Rules,
    private rowsLeft: number,
  ) {}

  async withIds(matchIds: readonly string[]): Promise<Rated[]> {
    if (matchIds.length > this.rowsLeft) throw new TooFar();
    return matchIds.length === 0 ? [] : this.matches({ matchId: { $in: matchIds } }, MATCHES_BY.matchId);
  }

  async ofPlayers(playerIds: readonly string[]): Promise<Rated[]> {
    const ids = (await this.scoreRows(playerIds, 0)).flatMap(({ _id }) => [matchIdOf(_id), _id]);
    return ids.length === 0 ? [] : this.matches({ _id: { $in: ids } }, { _id: 1 });
  }

  async endedWithin(spans: readonly Span[]): Promise<Rated[]> {
    if (spans.length === 0) return [];
    const game = { $in: await this.games() };
    const found = [];
    for (const span of spans)
      found.push(await this.matches({ game, endedAt: within(span) }, MATCHES_BY.played));
    return found.flat();
  }

  /** The rated matches of a game from the first of some matches on, or else all of them. */
  ratedFrom(game: string, order: RatingOrder, firsts?: readonly Facts[]): Promise<Rated[]> {
    const least = (field: 'id' | 'endedAtMs') =>
      firsts!.reduce((min, facts) => Math.min(min, facts[field]), Infinity);
    const from =
      firsts &&
      (order === 'played'
        ? { endedAt: { $gte: new Date(least('endedAtMs')) } }
        : { _id: { $gte: least('id') } });
    return this.matches({ game, ...from, ranked: true }, MATCHES_BY[order]);
  }

  async scoreRows(playerIds: readonly string[], fromId: number): Promise<ScoreRow[]> {
    if (playerIds.length === 0) return [];
    const filter = { playerId: { $in: playerIds }, outcome: ANY_OUTCOME, _id: { $gte: fromId } };
    return this.rows(filter, BY_PLAYER, { playerId: 1, scoreChange: 1, scoreAfter: 1 });
  }

  /** When a player's latest match in a table ended, leaving some rows out. MongoDB reads their career, and sends one row. */
  async lastPlayedAtMs(playerId: string, table: Table, span: Span | undefined, exceptIds: number[]) {
    const game = table.board === OVERALL_BOARD ? undefined : table.board;
    const filter = {
      playerId,
      ...(game && { game }),
      outcome: { $in: PLAYED },
      _id: { $nin: exceptIds },
      ...(span && { endedAt: within(span) }),
      $or: [{ ranked: true }, { 'basis.weight': 'bot' }],
    };
    const options = { hint: historyLists.fitting({ game }), sort: { endedAt: -1 }, limit: 1 } as const;
    const [latest] = await this.generation.find(historyView, filter, options);
    return latest?.endedAt.getTime();
  }

  private async games(): Promise<string[]> {
    const games: string[] = [];
    for (;;) {
      const filter = { ...WITH_BASIS, game: { $gt: games.at(-1) ?? '' } };
      const [next] = await this.generation.find(historyView, filter, {
        hint: MATCHES_BY.played,
        sort: { game: 1 },
        limit: 1,
      });
      if (!next) return games;
      games.push(next.game);
    }
  }

  private async matches(filter: mongo.Filter<Entry>, hint: mongo.Hint): Promise<Rated[]> {
    const rows = await this.rows({ ...filter, ...WITH_BASIS }, hint, OF_FACTS);
    return rows.map((row) => ({ match: judge(factsIn(row), this.rules), priors: priorsIn(row) }));
  }

  private async rows(filter: mongo.Filter<Entry>, hint: mongo.Hint, projection: object): Promise<Entry[]> {
    // To skip rows costs MongoDB far less than to send them, and new matches wait meanwhile.
    const beyond = await this.generation.find(historyView, filter, { hint, skip: this.rowsLeft, limit: 1 });
    if (beyond.length > 0) throw new TooFar();
    const rows = await this.generation.find(historyView, filter, { hint, projection });
    this.rowsLeft -= rows.length;
    return rows;
  }
}

function within({ fromMs, toMs }: Span) {
  return { $gte: new Date(fromMs), $lt: new Date(toMs) };
}
