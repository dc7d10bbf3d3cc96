import { randomUUID } from 'node:crypto';
import { isRefusal, moveRequestSchema, nameSchema, tableCalls } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { actorOf, type PlayerCaller } from '../callers/caller.js';
import { RateLimits } from '../limits/rate-limits.js';
import { Problem } from '../problems/problem.js';
import { checked, readJsonBody } from '../routing/api-request.js';
import { Services } from '../services/services.js';
import { Tables } from './tables.js';

const idSchema = z.union([z.int(), nameSchema]).optional();
const envelopeSchema = z.object({ id: idSchema });
const messageSchema = moveRequestSchema.extend({
  type: z.literal('move'),
  id: idSchema,
  matchId: nameSchema,
});

/** Takes the moves that come over a WebSocket. A socket ends with its login, so no move need check that again. */
@Injectable()
export class SocketMoves {
  constructor(
    private readonly services: Services,
    private readonly limits: RateLimits,
    private readonly tables: Tables,
  ) {}

  /** The answer carries the message's own `id`. */
  async answer(caller: PlayerCaller, bytes: Buffer): Promise<object> {
    let id: unknown;
    try {
      const json = readJsonBody('application/json', bytes);
      id = envelopeSchema.safeParse(json).data?.id;
      await this.limits.countMove(caller);
      const { matchId, turn, move } = checked(messageSchema, json);
      const context = { actor: actorOf(caller), correlationId: randomUUID() };
      const answer = await this.services.call(
        tableCalls.move,
        { matchId, playerId: caller.playerId, turn, move },
        context,
      );
      if (isRefusal(answer)) return await this.tables.refuse(matchId, Problem.from(answer));
      await this.services.effects.settle(answer.types ?? [], answer.heads);
      return { type: 'move.accepted', id, data: answer.value };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { type: 'problem', id, data: error.toBody() };
    }
  }
}
