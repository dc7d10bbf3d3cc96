import { battlesCalls, type Call, type EventData, type Match, type MatchRecord } from '@duelog/contracts';
import { GameRegistry } from '@duelog/game-kit';
import { Injectable } from '@nestjs/common';
import { Services } from '../backends/services.js';
import { Directory, type Found, type Names, NO_NAMES } from '../players/directory.js';
import type { ApiRequest } from '../routing/api-request.js';
import { type Audience, justStarted, playerIdsOf, presentMatch } from './present-match.js';

/** Makes the Match that routes answer with and streams push. */
@Injectable()
export class Matches {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly games: GameRegistry,
  ) {}

  /** Runs a command that starts a match. A battle that Duelog resolves is over once it has settled. */
  async start<Input>(
    call: Call<Input, EventData<'MatchStarted'>>,
    input: NoInfer<Input>,
    request: ApiRequest,
    found: Found = [],
  ): Promise<Match> {
    const { value: started, settled } = await this.services.store(call, input, request);
    const read = () => this.services.ask(battlesCalls.match, { matchId: started.matchId }, request);
    const [record, names] = await Promise.all([
      settled.then((isSettled) => (isSettled ? request.join(read(), undefined) : undefined)),
      request.join(this.directory.names(playerIdsOf(started), found), NO_NAMES),
    ]);
    return this.present(record ?? justStarted(started), names, audienceOf(request));
  }

  async show(record: MatchRecord, request: ApiRequest): Promise<Match> {
    return this.present(record, await request.join(this.namesIn([record]), NO_NAMES), audienceOf(request));
  }

  async showList(records: MatchRecord[], { caller }: ApiRequest): Promise<Match[]> {
    const names = await this.namesIn(records);
    return records.map((record) => this.present(record, names, { caller, language: 'en' }));
  }

  namesIn(matches: Parameters<typeof playerIdsOf>[0][]): Promise<Names> {
    return this.directory.names(matches.flatMap(playerIdsOf));
  }

  present(record: MatchRecord, names: Names, audience: Audience): Match {
    return presentMatch(record, this.games.findInstalled(record.game), names, audience);
  }
}

export function audienceOf(request: ApiRequest): Audience {
  return { caller: request.caller, language: request.language() };
}
