import {
  accountsCalls,
  boundedText,
  identitySchema,
  itemsSchema,
  MAX_REFERENCE_LENGTH,
  nicknameSchema,
  providerNameSchema,
  sessionSchema,
  sessionSoFarSchema,
  signInOptionsSchema,
  subjectSchema,
  tokenSchema,
  playerReferenceSchema,
} from '@duelog/contracts';
import { Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Credentials } from '../callers/credentials.js';
import { Directory } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Entrance } from './entrance.js';
import { OpenId } from './open-id.js';

/** 128 bits in base64. */
const MIN_DEVICE_SECRET_LENGTH = 22;

const session = { kind: 'login', status: 201, answer: sessionSchema, soFar: sessionSoFarSchema } as const;

const routes = defineRoutes('Sessions', {
  getSignInOptions: {
    method: 'GET',
    path: '/sign-in',
    summary: 'Get the ways in that this Duelog offers',
    callers: ['anonymous'],
    answer: signInOptionsSchema,
  },
  logInAsGuest: {
    ...session,
    method: 'POST',
    path: '/sessions/guest',
    summary: 'Play with no account',
    description: 'The same secret is the same player, until they set a password.',
    callers: ['anonymous', 'referee', 'admin'],
    limit: 'logins',
    example: { deviceSecret: 'replace-me-with-a-random-uuid' },
    body: z.strictObject({
      deviceSecret: boundedText(MAX_REFERENCE_LENGTH)
        .min(
          MIN_DEVICE_SECRET_LENGTH,
          `Give at least ${MIN_DEVICE_SECRET_LENGTH} random characters, such as a UUID`,
        )
        .describe("Random, and kept on the device. Never the device's own id, which other apps can read"),
    }),
    refusals: ['invalid_credentials', 'banned', 'guests_off', 'registration_closed'],
  },
  logInExternal: {
    ...session,
    method: 'POST',
    path: '/sessions/external',
    summary: 'Get a session for somebody whom your server has signed in',
    description: 'It finds or makes the player. A new one whose nickname is taken gets a number after it.',
    callers: ['referee'],
    example: { provider: 'steam', subject: '76561198000000001', nickname: 'Gordon' },
    body: z.strictObject({
      provider: providerNameSchema,
      subject: subjectSchema,
      nickname: nicknameSchema.optional(),
    }),
    refusals: ['provider_reserved', 'invalid_credentials'],
  },
  linkIdentity: {
    method: 'PUT',
    path: '/players/{player}/identities/{provider}',
    summary: 'Link an outside account to a player',
    callers: ['referee'],
    params: z.object({ player: playerReferenceSchema, provider: providerNameSchema }),
    example: { subject: '76561198000000002' },
    body: z.strictObject({
      subject: subjectSchema,
      accessToken: tokenSchema.optional().describe("The player's own, if they have a way in already"),
    }),
    refusals: ['identity_taken', 'already_linked', 'consent_required', 'provider_reserved'],
  },
  listIdentities: {
    method: 'GET',
    path: '/me/identities',
    summary: 'List your linked accounts',
    callers: ['player'],
    answer: itemsSchema(identitySchema),
  },
  unlinkIdentity: {
    method: 'DELETE',
    path: '/me/identities/{provider}',
    summary: 'Unlink an account',
    callers: ['player'],
    refusals: ['last_identity'],
  },
});

/** The ways in that need no password. */
@Controller()
export class IdentitiesRoutes {
  constructor(
    private readonly runtime: Runtime,
    private readonly services: Services,
    private readonly entrance: Entrance,
    private readonly openId: OpenId,
    private readonly directory: Directory,
    private readonly credentials: Credentials,
  ) {}

  @Serves(routes.getSignInOptions)
  options() {
    const { DUELOG_GUESTS: guests, DUELOG_REGISTRATION: registration } = this.runtime.settings;
    const providers = this.openId.providers.map(({ name, label }) => ({
      name,
      label: label ?? name.replace(/^./, (first) => first.toUpperCase()),
    }));
    return { guests, registration, providers };
  }

  @Serves(routes.logInAsGuest)
  guest(request: RequestTo<typeof routes.logInAsGuest>) {
    return this.entrance.signIn(request.body, undefined, request);
  }

  @Serves(routes.logInExternal)
  external(request: RequestTo<typeof routes.logInExternal>) {
    const { provider, subject, nickname } = request.body;
    return this.entrance.signIn(this.vouchedFor(provider, subject), nickname, request);
  }

  @Serves(routes.linkIdentity)
  async link(request: RequestTo<typeof routes.linkIdentity>) {
    const { subject, accessToken } = request.body;
    const identity = this.vouchedFor(request.params.provider, subject);
    const playerId = await this.directory.idOf(request.params.player);
    const bearer = accessToken === undefined ? undefined : this.credentials.fromAccessToken(accessToken);
    const loginId = bearer?.playerId === playerId ? bearer.loginId : undefined;
    await this.services.command(accountsCalls.link, { playerId, identity, loginId }, request);
  }

  @Serves(routes.listIdentities)
  async list(request: RequestTo<typeof routes.listIdentities>) {
    return {
      items: await this.services.ask(
        accountsCalls.identities,
        { playerId: request.caller.playerId },
        request,
      ),
    };
  }

  @Serves(routes.unlinkIdentity)
  async unlink(request: RequestTo<typeof routes.unlinkIdentity>) {
    await this.services.command(
      accountsCalls.unlink,
      { playerId: request.caller.playerId, ...request.params },
      request,
    );
  }

  private vouchedFor(provider: string, subject: string) {
    if (this.openId.providers.some(({ name }) => name === provider))
      throw new Problem(
        'provider_reserved',
        `Only ${provider} itself can vouch for its accounts: it is an OpenID provider here.`,
      );
    return { provider, subject };
  }
}
