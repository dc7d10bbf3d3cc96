import {
  accountsCalls,
  chains,
  matchmakingCalls,
  MAX_PAGE_ITEMS,
  type PlayerEvents,
} from '@duelog/contracts';
import { TOKEN_SECONDS } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { ChainFollower } from '../backends/chain-follower.js';
import { Services } from '../backends/services.js';
import { Statuses } from '../backends/statuses.js';
import type { PlayerCaller } from '../callers/caller.js';
import { Credentials } from '../callers/credentials.js';
import { Challenges } from '../matchmaking/challenges.js';
import type { ApiRequest } from '../routing/api-request.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { LogTails } from './log-tails.js';
import { SEAT_AND_MATCH } from './seat-pushes.js';
import { streamRoutes as routes } from './streams.routes.js';
import type { Positions } from './subscriber.js';
import { Subscribers } from './subscribers.js';

@Controller()
export class PlayerEventsController {
  constructor(
    private readonly credentials: Credentials,
    private readonly subscribers: Subscribers,
    private readonly tails: LogTails,
    private readonly statuses: Statuses,
    private readonly follower: ChainFollower,
    private readonly services: Services,
    private readonly challenges: Challenges,
  ) {}

  @Serves(routes.createStreamToken)
  token({ caller }: RequestTo<typeof routes.createStreamToken>) {
    return { token: this.credentials.streamTokenFor(caller), expiresIn: TOKEN_SECONDS.stream };
  }

  /**
   * The order is what leaves no gap: subscribe, note where the logs end, let the services catch up with that,
   * and only then read the state. Whatever the state lacks lies after those ends, and is pushed.
   */
  @Serves(routes.streamMyEvents)
  async open(request: RequestTo<typeof routes.streamMyEvents>) {
    this.tails.requireStarted();
    const subscriber = this.subscribers.add(request.caller, request.language(), request.reply);
    const covered = await this.settledEnds();
    subscriber.begin(request.reply, await this.readState(request), covered);
  }

  private async settledEnds(): Promise<Positions> {
    const [matchmaking, battles] = await Promise.all([
      this.statuses.headOf('matchmaking'),
      this.statuses.headOf('battles'),
    ]);
    await Promise.all([
      this.follower.require(SEAT_AND_MATCH, matchmaking),
      this.follower.require(chains.matchEnd, battles),
    ]);
    return { matchmaking, battles };
  }

  private async readState(request: ApiRequest<PlayerCaller>): Promise<PlayerEvents['state']> {
    const { playerId, loginId } = request.caller;
    const [{ currentMatchId, ticket, position }, { items }] = await Promise.all([
      this.services.ask(matchmakingCalls.seat, { playerId }, request),
      this.challenges.list({ playerId, limit: MAX_PAGE_ITEMS }, request),
      // The tail may have passed a logout between the guard's check and the subscription.
      this.services.ask(accountsCalls.authenticate, { playerId, loginId, present: false }, request),
    ]);
    if (currentMatchId ?? ticket?.matchId) await this.follower.require(chains.matchStart, position);
    return { currentMatchId, ticket, challenges: items };
  }
}
