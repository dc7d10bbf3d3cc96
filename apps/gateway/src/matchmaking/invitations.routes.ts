import {
  type InvitationRecord,
  invitationSchema,
  matchmakingCalls,
  matchSchema,
  nameSchema,
  poolChoiceSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { PublicAddress } from '../http/public-address.js';
import { Matches } from '../matches/matches.js';
import { START_REFUSALS } from '../matches/start-match.routes.js';
import { Directory, NO_NAMES } from '../players/directory.js';
import { type ApiRequest, LANGUAGE_HEADER } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';

const routes = defineRoutes('Matchmaking', {
  invite: {
    method: 'POST',
    path: '/invitations',
    summary: 'Make a link by which one person can play you',
    callers: ['player'],
    example: { game: 'classic' },
    body: z.strictObject({ game: nameSchema, pool: poolChoiceSchema }),
    status: 201,
    answer: invitationSchema,
    refusals: ['not_found', 'no_loadout', 'player_offline'],
  },
  getInvitation: {
    method: 'GET',
    path: '/invitations/{code}',
    summary: 'Get an invitation',
    callers: ['anonymous'],
    answer: invitationSchema,
  },
  acceptInvitation: {
    method: 'POST',
    path: '/invitations/{code}/accept',
    summary: 'Accept an invitation, and start its match',
    description: 'Its maker must be online, and is side 1.',
    callers: ['player'],
    headers: LANGUAGE_HEADER,
    status: 201,
    answer: matchSchema,
    refusals: [...START_REFUSALS, 'invitation_closed'],
  },
  withdrawInvitation: {
    method: 'DELETE',
    path: '/invitations/{code}',
    summary: 'Withdraw an invitation that you made',
    callers: ['player'],
    refusals: ['invitation_closed'],
  },
});

@Controller()
export class InvitationsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly matches: Matches,
    private readonly address: PublicAddress,
  ) {}

  @Serves(routes.invite)
  async invite(request: RequestTo<typeof routes.invite>) {
    const input = { playerId: request.caller.playerId, ...request.body };
    return this.show(await this.services.command(matchmakingCalls.invite, input, request), request);
  }

  @Serves(routes.getInvitation)
  async get(request: RequestTo<typeof routes.getInvitation>) {
    return this.show(await this.services.ask(matchmakingCalls.invitation, request.params, request), request);
  }

  @Serves(routes.acceptInvitation)
  accept(request: RequestTo<typeof routes.acceptInvitation>) {
    const input = { playerId: request.caller.playerId, ...request.params };
    return this.matches.start(matchmakingCalls.acceptInvitation, input, request);
  }

  @Serves(routes.withdrawInvitation)
  async withdraw(request: RequestTo<typeof routes.withdrawInvitation>) {
    const input = { playerId: request.caller.playerId, ...request.params };
    await this.services.command(matchmakingCalls.withdrawInvitation, input, request);
  }

  private async show({ makerId, ...invitation }: InvitationRecord, request: ApiRequest) {
    const names = await request.join(this.directory.names([makerId]), NO_NAMES);
    const url = `${this.address.originOf(request)}/invitations/${invitation.code}`;
    return { ...invitation, url, maker: names(makerId) };
  }
}
