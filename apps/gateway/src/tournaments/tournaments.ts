import {
  type Call,
  type Heads,
  isRefusal,
  type LogName,
  ownerOf,
  type Pairing,
  type PairingRecord,
  type Round,
  type RoundRecord,
  sourcesOf,
  typesIn,
} from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { Directory, type Names, NO_NAMES } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import type { ApiRequest } from '../routing/api-request.js';
import { within } from '../services/effects.js';
import { Services } from '../services/services.js';
import { Statuses } from '../services/statuses.js';

/** For each of the waits below. Beyond it, a request goes on with what tournaments knows. */
const CATCH_UP_MS = 2_000;

/**
 * The way to the tournaments service. No other service's command waits for it, so that play never depends on it.
 * Its requests wait instead, and that is how a client reads its own result, ban or correction in a tournament.
 */
@Injectable()
export class Tournaments {
  constructor(
    private readonly services: Services,
    private readonly statuses: Statuses,
    private readonly directory: Directory,
  ) {}

  /** What the answer shows, such as a finish, has had its effects, such as the prizes. */
  async ask<Input, Output>(
    call: Call<Input, Output>,
    input: NoInfer<Input>,
    request: ApiRequest,
  ): Promise<Output> {
    await this.catchUp();
    const answer = await this.services.call(call, input, request.context);
    if (isRefusal(answer)) throw Problem.from(answer);
    await this.services.effects.settle(typesIn('tournaments'), answer.heads, CATCH_UP_MS);
    return answer.value;
  }

  async command<Input, Output>(
    call: Call<Input, Output>,
    input: NoInfer<Input>,
    request: ApiRequest,
  ): Promise<Output> {
    await this.catchUp();
    return this.services.command(call, input, request);
  }

  async showRound({ round, pairings, halfPointByes }: RoundRecord, request: ApiRequest): Promise<Round> {
    const playerIds = [...pairings.flatMap(({ playerIds }) => playerIds), ...halfPointByes];
    const names = await request.join(this.directory.names(playerIds), NO_NAMES);
    return {
      round,
      pairings: pairings.map((pairing) => presentPairing(pairing, names)),
      halfPointByes: halfPointByes.map(names),
    };
  }

  async showPairing(pairing: PairingRecord, request: ApiRequest): Promise<Pairing> {
    return presentPairing(pairing, await request.join(this.directory.names(pairing.playerIds), NO_NAMES));
  }

  async catchUp(): Promise<void> {
    const headOf = async (log: LogName) =>
      (await within(CATCH_UP_MS, this.statuses.of(ownerOf(log)), undefined))?.heads;
    const heads = await Promise.all(sourcesOf('tournaments').map(headOf));
    await this.services.effects.catchUp('tournaments', Object.assign({}, ...heads) as Heads, CATCH_UP_MS);
  }
}

export function presentPairing({ board, playerIds, ...pairing }: PairingRecord, names: Names): Pairing {
  return { board, players: playerIds.map((id) => (id === null ? null : names(id))), ...pairing };
}

export const ORGANISERS = ['admin', 'referee', 'scorer'] as const;

/** What every command on one tournament tells the service. */
export function organising({ params, caller }: ApiRequest<ApiRequest['caller'], { id: string }>) {
  return { tournamentId: params.id, isScorer: caller.kind === 'scorer' };
}
