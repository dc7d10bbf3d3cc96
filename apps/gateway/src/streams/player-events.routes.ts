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
import type { PlayerCaller } from '../callers/caller.js';
import { Credentials } from '../callers/credentials.js';
import { Challenges } from '../matchmaking/challenges.js';
import { Problem } from '../problems/problem.js';
import { type ApiRequest, LANGUAGE_HEADER } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Statuses } from '../services/statuses.js';
import { SocketMoves } from '../tables/socket-moves.js';
import { TablePushes } from '../tables/table-pushes.js';
import { Tables } from '../tables/tables.js';
import type { Stream } from './event-stream.js';
import { LogTails } from './log-tails.js';
import { OpenStreams } from './open-streams.js';
import { SocketStream } from './socket-stream.js';
import type { Positions } from './subscriber.js';
import { Subscribers } from './subscribers.js';

const tokenQuerySchema = z.object({
  token: tokenSchema.optional().describe('From POST /me/events/token, in place of the Authorization header'),
});

const routes = defineRoutes('Streams', {
  streamMyEvents: {
    method: 'GET',
    path: '/me/events',
    summary: 'Hear of your matches, table, ticket and challenges',
    description: 'It opens with `state`, keeps you online, and ends with your login.',
    callers: ['player'],
    kind: 'stream',
    query: tokenQuerySchema,
    headers: LANGUAGE_HEADER,
    answer: playerEventsSchema,
  },
  openMySocket: {
    method: 'GET',
    path: '/me/socket',
    summary: 'Hear the same events over a WebSocket, and make moves on it',
    description:
      'Each event is a message `{type, data}`, as in PlayerEvents. Send `{"type": "move", id?, matchId, turn, move}` to get ' +
      '`{type, id, data}`: `move.accepted` with a Table, or `problem` with a Problem.',
    callers: ['player'],
    kind: 'stream',
    status: 101,
    query: tokenQuerySchema,
    headers: LANGUAGE_HEADER,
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
    private readonly streams: OpenStreams,
    private readonly tables: Tables,
    private readonly tablePushes: TablePushes,
    private readonly moves: SocketMoves,
  ) {}

  @Serves(routes.createStreamToken)
  token({ caller }: RequestTo<typeof routes.createStreamToken>) {
    return { token: this.credentials.streamTokenFor(caller), expiresIn: TOKEN_SECONDS.stream };
  }

  @Serves(routes.streamMyEvents)
  events(request: RequestTo<typeof routes.streamMyEvents>) {
    return this.open(request, () => this.streams.add(request.reply));
  }

  @Serves(routes.openMySocket)
  socket(request: RequestTo<typeof routes.openMySocket>) {
    const stream = new SocketStream(request.reply, (message) => this.moves.answer(request.caller, message));
    return this.open(request, () => this.streams.hold(stream));
  }

  /**
   * The order is what leaves no gap: subscribe, note where the logs end, let the services catch up with that,
   * and only then read the state. Whatever the state lacks lies after those ends, and is pushed.
   */
  private async open(request: ApiRequest<PlayerCaller>, openStream: () => Stream): Promise<void> {
    this.tails.requireStarted();
    const subscriber = this.subscribers.add(request.caller, request.language(), openStream);
    const [covered] = await Promise.all([this.settledEnds(), this.tablePushes.start()]);
    const state = await this.readState(request);
    const table = state.currentMatchId && (await this.readTable(state.currentMatchId, request));
    if (table) subscriber.pushTable(table);
    subscriber.begin(request.reply, state, covered);
  }

  private readTable(matchId: string, request: ApiRequest<PlayerCaller>) {
    return this.tables
      .read({ matchId, playerId: request.caller.playerId }, request)
      .catch((error: unknown) => {
        if (!(error instanceof Problem) || error.code !== 'not_found') throw error;
      });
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
