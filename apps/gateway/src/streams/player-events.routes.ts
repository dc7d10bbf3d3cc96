import {
  accountsCalls,
  matchmakingCalls,
  MAX_PAGE_ITEMS,
  type PlayerEvents,
  playerEventsSchema,
  tokenSchema,
  typesIn,
} from '@duelog/contracts';
import { TOKEN_SECONDS } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Credentials, type PlayerCaller } from '../callers/caller.js';
import { Challenges } from '../matchmaking/challenges.js';
import { type ApiRequest, LANGUAGE_HEADER } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Statuses } from '../services/statuses.js';
import { LogTails } from './log-tails.js';
import type { Positions } from './subscriber.js';
import { Subscribers } from './subscribers.js';

const routes = defineRoutes('Streams', {
  streamMyEvents: {
    method: 'GET',
    path: '/me/events',
    summary: 'Hear of your matches, ticket and challenges',
    description: 'It opens with `state`, keeps you online, and ends with your login.',
    callers: ['player'],
    kind: 'stream',
    query: z.object({
      token: tokenSchema
        .optional()
        .describe('From POST /me/events/token, in place of the Authorization header'),
    }),
    headers: LANGUAGE_HEADER,
    answer: playerEventsSchema,
  },
  createStreamToken: {
    method: 'POST',
    path: '/me/events/token',
    summary: 'Get a token that opens your stream for a minute',
    description: "A browser's EventSource sends no Authorization header.",
    callers: ['player'],
    kind: 'query',
    status: 201,
    answer: z.object({ token: z.string(), expiresIn: z.int().describe('Seconds') }),
  },
});

@Controller()
export class PlayerEventsRoutes {
  constructor(
    private readonly credentials: Credentials,
    private readonly subscribers: Subscribers,
    private readonly tails: LogTails,
    private readonly statuses: Statuses,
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
      this.services.effects.require(typesIn('matchmaking'), { matchmaking }),
      this.services.effects.require(typesIn('battles'), { battles }),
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
    if (currentMatchId ?? ticket?.matchId)
      await this.services.effects.require(['MatchStarted'], { matchmaking: position });
    return { currentMatchId, ticket, challenges: items };
  }
}
