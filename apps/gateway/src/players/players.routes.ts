import {
  accountsCalls,
  flagSchema,
  nameSchema,
  nicknameSchema,
  omittable,
  pageQuerySchema,
  pageSchema,
  passwordRuleSchema,
  passwordSchema,
  playerSchema,
  playerSoFarSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { holdsKey } from '../callers/caller.js';
import { showsNamedKey } from '../callers/credentials.js';
import { purchaseOf } from '../games/stefamon/shop.js';
import { invalidField, Problem } from '../problems/problem.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Entrance } from '../sign-in/entrance.js';
import { Directory } from './directory.js';

const MAX_PURCHASES = 100;

const routes = defineRoutes('Players', {
  register: {
    method: 'POST',
    path: '/players',
    summary: 'Register a player',
    description: 'With a key the password may be left out: the player cannot log in until given one.',
    callers: ['anonymous', 'referee', 'admin', 'scorer'],
    limit: 'registrations',
    example: { nickname: 'Ada', password: 'secret' },
    body: z.strictObject({
      nickname: nicknameSchema,
      password: passwordSchema.optional().describe("Only a key's holder may leave it out"),
      stefamonIds: omittable(z.array(nameSchema).max(MAX_PURCHASES)).describe(
        'Bought at once, all or nothing',
      ),
    }),
    status: 201,
    answer: playerSchema,
    soFar: playerSoFarSchema,
    refusals: [
      'unauthenticated',
      'not_found',
      'nickname_taken',
      'insufficient_funds',
      'team_full',
      'already_owned',
      'registration_closed',
    ],
  },
  getPasswordRule: {
    method: 'GET',
    path: '/password-rule',
    summary: 'Get the length that a new password must have',
    callers: ['anonymous'],
    answer: passwordRuleSchema,
  },
  listPlayers: {
    method: 'GET',
    path: '/players',
    summary: 'List players',
    callers: ['anonymous'],
    query: pageQuerySchema.extend({
      online: flagSchema.optional(),
      playing: flagSchema.optional(),
      search: nameSchema.optional(),
    }),
    answer: pageSchema(playerSchema),
  },
  getPlayer: {
    method: 'GET',
    path: '/players/{player}',
    summary: 'Get a player by id or nickname',
    callers: ['anonymous'],
    answer: playerSchema,
  },
});

@Controller()
export class PlayersRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly entrance: Entrance,
  ) {}

  @Serves(routes.register)
  async register(request: RequestTo<typeof routes.register>) {
    const { nickname, password, stefamonIds = [] } = request.body;
    const lacksPassword = password === undefined && !holdsKey(request.caller);
    if (lacksPassword && showsNamedKey(request.http))
      throw new Problem('unauthenticated', 'This key has been revoked, or is mistyped.');
    this.entrance.requireOpen(request);
    if (lacksPassword) throw invalidField('password', 'Required');
    const actions = stefamonIds.map(purchaseOf);
    const player = await this.services.command(
      accountsCalls.register,
      { nickname, password, actions },
      request,
    );
    return this.directory.withScoreSoFar(player, request);
  }

  @Serves(routes.getPasswordRule)
  passwordRule(request: RequestTo<typeof routes.getPasswordRule>) {
    return this.services.ask(accountsCalls.passwordRule, null, request);
  }

  @Serves(routes.listPlayers)
  async list(request: RequestTo<typeof routes.listPlayers>) {
    const { items, nextCursor } = await this.services.ask(accountsCalls.listPlayers, request.query, request);
    return { items: await Promise.all(items.map((player) => this.directory.withScore(player))), nextCursor };
  }

  @Serves(routes.getPlayer)
  async get({ params }: RequestTo<typeof routes.getPlayer>) {
    return this.directory.withScore(await this.directory.require(params.player));
  }
}
