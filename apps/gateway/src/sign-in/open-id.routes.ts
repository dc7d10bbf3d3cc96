import { accountsCalls, boundedText, sessionSchema, sessionSoFarSchema } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { PublicAddress } from '../http/public-address.js';
import { invalidField } from '../problems/problem.js';
import { API_PREFIX, defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Entrance } from './entrance.js';
import { OpenId, returnAddressIn } from './open-id.js';

const MAX_RETURN_LENGTH = 500;
const MAX_FLOW_LENGTH = 8_192;

const FAILURES = ['sign_in_failed', 'provider_unavailable', 'not_found'] as const;
const ending = {
  example: { flow: 'the flow that began it', response: '#code=…&state=…' },
  body: z.strictObject({
    flow: boundedText(MAX_FLOW_LENGTH),
    response: boundedText(MAX_FLOW_LENGTH).describe('The fragment that the browser came back with'),
  }),
};

const routes = defineRoutes('Sessions', {
  beginOidc: {
    method: 'POST',
    path: '/oidc/{provider}/flows',
    summary: 'Begin to sign in with an OpenID Connect provider, or to link it',
    description: 'Keep `flow`, and send the browser to `url`. It comes back to `returnTo` with a fragment.',
    callers: ['anonymous'],
    kind: 'query',
    limit: 'logins',
    example: { returnTo: 'https://duelog.example.com/signed-in' },
    body: z.strictObject({
      returnTo: boundedText(MAX_RETURN_LENGTH).describe(
        'A page of this origin, or of one in DUELOG_CORS_ORIGINS',
      ),
    }),
    status: 201,
    answer: z
      .object({ url: z.string(), flow: z.string().describe('Good for ten minutes') })
      .meta({ id: 'OidcFlow' }),
    refusals: ['provider_unavailable'],
  },
  oidcCallback: {
    method: 'GET',
    path: '/oidc/callback',
    summary: 'Take a browser from the provider back to its page',
    description: 'This is the redirect URI to register with each provider.',
    callers: ['anonymous'],
    query: z.object({ state: boundedText(MAX_FLOW_LENGTH) }),
    status: 303,
  },
  logInWithOidc: {
    ...ending,
    method: 'POST',
    path: '/sessions/oidc',
    summary: 'Finish signing in with a provider, as a new player if need be',
    callers: ['anonymous'],
    kind: 'login',
    limit: 'logins',
    status: 201,
    answer: sessionSchema,
    soFar: sessionSoFarSchema,
    refusals: [...FAILURES, 'banned', 'registration_closed', 'invalid_credentials'],
  },
  linkWithOidc: {
    ...ending,
    method: 'POST',
    path: '/me/identities',
    summary: "Finish linking a provider's account to your own",
    callers: ['player'],
    kind: 'login',
    limit: 'logins',
    refusals: [...FAILURES, 'identity_taken', 'already_linked', 'consent_required'],
  },
});

@Controller()
export class OpenIdRoutes {
  constructor(
    private readonly services: Services,
    private readonly openId: OpenId,
    private readonly entrance: Entrance,
    private readonly address: PublicAddress,
  ) {}

  @Serves(routes.beginOidc)
  begin(request: RequestTo<typeof routes.beginOidc>) {
    const { returnTo } = request.body;
    const origin = this.address.originOf(request);
    if (!this.address.isTrusted(returnTo, request))
      throw invalidField(
        'returnTo',
        `Give a whole address at ${origin}, or at an origin in DUELOG_CORS_ORIGINS`,
      );
    return this.openId.begin(
      request.params.provider,
      origin + API_PREFIX + routes.oidcCallback.path,
      returnTo,
    );
  }

  @Serves(routes.oidcCallback)
  callback(request: RequestTo<typeof routes.oidcCallback>) {
    const returnTo = returnAddressIn(request.query.state);
    if (!this.address.isTrusted(returnTo, request))
      throw invalidField('state', 'No sign-in of this Duelog has this state. Start again');
    const page = new URL(returnTo);
    page.hash = new URL(request.http.url, 'http://gateway').search.slice(1);
    request.reply.headers({ location: page.href, 'referrer-policy': 'no-referrer' });
  }

  @Serves(routes.logInWithOidc)
  async logIn(request: RequestTo<typeof routes.logInWithOidc>) {
    const { identity, nickname } = await this.openId.finish(request.body.flow, request.body.response);
    return this.entrance.signIn(identity, nickname, request);
  }

  @Serves(routes.linkWithOidc)
  async link(request: RequestTo<typeof routes.linkWithOidc>) {
    const { playerId, loginId } = request.caller;
    const { identity } = await this.openId.finish(request.body.flow, request.body.response);
    await this.services.command(accountsCalls.link, { playerId, loginId, identity }, request);
  }
}
