import { type Challenge, type InputOf, matchmakingCalls, type Page } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { Directory, type Names } from '../players/directory.js';
import type { ApiRequest } from '../routing/api-request.js';
import { Services } from '../services/services.js';

interface Parties {
  challengerId: string;
  opponentId: string;
}

export function partiesOf({ challengerId, opponentId }: Parties): string[] {
  return [challengerId, opponentId];
}

export function presentChallenge<Held extends Parties>(
  { challengerId, opponentId, ...facts }: Held,
  names: Names,
) {
  return { ...facts, challenger: names(challengerId), opponent: names(opponentId) };
}

@Injectable()
export class Challenges {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
  ) {}

  async list(
    input: InputOf<typeof matchmakingCalls.challenges>,
    request: ApiRequest,
  ): Promise<Page<Challenge>> {
    const { items, nextCursor } = await this.services.ask(matchmakingCalls.challenges, input, request);
    const names = await this.directory.names(items.flatMap(partiesOf));
    return { items: items.map((challenge) => presentChallenge(challenge, names)), nextCursor };
  }
}
