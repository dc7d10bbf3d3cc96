import { batched } from '@duelog/async';
import {
  accountsCalls,
  BOT,
  type InputOf,
  isId,
  type Pair,
  type PastResult,
  type Player,
  type PlayerRecord,
  rankingCalls,
  type Ref,
} from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import type { PlayerCaller } from '../callers/caller.js';
import { Problem } from '../problems/problem.js';
import type { ApiRequest } from '../routing/api-request.js';
import { Services } from '../services/services.js';

const MAX_REFERENCES_PER_CALL = 2_000;

/** Gives the ref of a player whose name was looked up, of the one whom they were merged into, or of the bot for null. */
export type Names = (playerId: string | null) => Ref;

/** What a request's own lookups gave. Those players need not be looked up again for their names. */
export type Found = readonly (PlayerRecord | null | undefined)[];

export function namesOf(players: ReadonlyMap<string, Ref | null | undefined>): Names {
  return (id) => {
    if (id === null) return BOT;
    const player = players.get(id);
    return player ? { id: player.id, nickname: player.nickname } : { id, nickname: null };
  };
}

/** For a 202 while accounts does not answer. */
export const NO_NAMES = namesOf(new Map());

export function withoutScore({ id, nickname, online, playing, guest, createdAt, formerId }: PlayerRecord) {
  return { id, nickname, online, playing, guest, createdAt, ...(formerId && { formerId }) };
}

/** Who the players are. The lookups of requests at the same time share a call. */
@Injectable()
export class Directory {
  /** What each of these ids and nicknames names, among the answers for others. */
  private readonly findAll = batched(async (groups: readonly InputOf<typeof accountsCalls.findPlayers>[]) => {
    const unasked = [...new Set(groups.flatMap(({ references }) => references))];
    const accounts = Math.max(...groups.map(({ asOf }) => asOf?.accounts ?? Infinity));
    const asOf = accounts === Infinity ? undefined : { accounts };
    const found = new Map<string, PlayerRecord | null | undefined>();
    while (unasked.length > 0) {
      const references = unasked.splice(0, MAX_REFERENCES_PER_CALL);
      const players = await this.services.ask(accountsCalls.findPlayers, { references, asOf });
      references.forEach((reference, index) => found.set(reference, players[index]));
    }
    return groups.map(() => found);
  });

  readonly score = batched((playerIds: readonly string[]) =>
    this.services.ask(rankingCalls.scores, { playerIds: [...playerIds] }),
  );

  constructor(private readonly services: Services) {}

  async find(reference: string): Promise<PlayerRecord | null | undefined> {
    return (await this.findAll({ references: [reference] })).get(reference);
  }

  /** Takes an id or a nickname, and throws a 404 for one that nobody has. */
  async require(reference: string): Promise<PlayerRecord> {
    return (await this.find(reference)) ?? notFound(reference);
  }

  /** A caller and the opponent whom they name. Of each, only the id and the name are certain to be current. */
  async pairOf({ playerId, asOf }: PlayerCaller, opponent: string): Promise<[Found[number], PlayerRecord]> {
    const found = await this.findAll({ references: [playerId, opponent], asOf });
    return [found.get(playerId), found.get(opponent) ?? notFound(opponent)];
  }

  async idOf(reference: string): Promise<string> {
    return (await this.require(reference)).id;
  }

  /** Takes an id on trust: a deleted player is no longer found, but their matches remain. */
  async idOfAnyPlayer(reference: string): Promise<string> {
    return isId(reference) ? reference.toLowerCase() : this.idOf(reference);
  }

  async names(playerIds: readonly (string | null)[], found: Found = []): Promise<Names> {
    const known = new Map(found.flatMap((player) => (player ? [[player.id, player] as const] : [])));
    const ids = playerIds.filter((id) => id !== null && !known.has(id)) as string[];
    if (ids.length === 0) return namesOf(known);
    return namesOf(await this.findAll({ references: [...ids, ...known.keys()] }));
  }

  /** A result is stored under the names that it was given, so that undoing a merge gives it back. */
  async sidesOf(
    references: Pair<string>,
  ): Promise<Pick<PastResult, 'playerIds' | 'hasBannedPlayer' | 'hasCasualGuest'>> {
    const [first, second] = await Promise.all([this.require(references[0]), this.require(references[1])]);
    return {
      playerIds: [first.formerId ?? first.id, second.formerId ?? second.id],
      hasBannedPlayer: first.banned || second.banned,
      hasCasualGuest: first.casual || second.casual,
    };
  }

  async withScore(record: PlayerRecord): Promise<Player> {
    return { ...withoutScore(record), score: await this.score(record.id) };
  }

  /** For the answer to a command, which must not fail for want of a score. */
  withScoreSoFar(record: PlayerRecord, request: ApiRequest) {
    return request.join(this.withScore(record), withoutScore(record));
  }
}

function notFound(reference: string): never {
  throw new Problem('not_found', `No player has the id or nickname ${JSON.stringify(reference)}.`);
}
