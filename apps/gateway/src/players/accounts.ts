import { type Account, accountsCalls, matchmakingCalls, type Me } from '@duelog/contracts';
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
    const [account, { directMatches }, score] = await Promise.all([
      this.services.ask(accountsCalls.account, { playerId }, request),
      this.services.ask(matchmakingCalls.seat, { playerId }, request),
      this.directory.score(playerId),
    ]);
    const { balance, currentMatchId, hasPassword, ban } = account;
    return { ...withoutScore(account), score, balance, currentMatchId, directMatches, hasPassword, ban };
  }

  async forOwner(playerId: string, request: ApiRequest): Promise<Me> {
    const { ban, ...me } = await this.forOperator(playerId, request);
    return me;
  }
}
