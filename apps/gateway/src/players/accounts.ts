import { type Account, accountsCalls, type Heads, matchmakingCalls, type Me } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import type { ApiRequest } from '../routing/api-request.js';
import { Services } from '../services/services.js';
import { Directory, withoutScore } from './directory.js';

/** Joins what accounts, matchmaking and ranking each know of one player. */
@Injectable()
export class Accounts {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
  ) {}

  async forOperator(playerId: string, request: ApiRequest): Promise<Account> {
    const [me, ban] = await this.read(playerId, request);
    return { ...me, ban };
  }

  async forOwner(playerId: string, request: ApiRequest, asOf?: Heads): Promise<Me> {
    return (await this.read(playerId, request, asOf))[0];
  }

  private async read(playerId: string, request: ApiRequest, asOf?: Heads): Promise<[Me, Account['ban']]> {
    const [account, { directMatches }, score] = await Promise.all([
      this.services.ask(accountsCalls.account, { playerId, asOf }, request),
      this.services.ask(matchmakingCalls.seat, { playerId }, request),
      this.directory.score(playerId),
    ]);
    const { balance, currentMatchId, hasPassword, ban } = account;
    // A spread that further fields follow takes V8 several times as long.
    return [
      Object.assign(withoutScore(account), { score, balance, currentMatchId, directMatches, hasPassword }),
      ban,
    ];
  }
}
