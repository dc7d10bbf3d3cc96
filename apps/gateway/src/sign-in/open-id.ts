import { messageOf } from '@duelog/async';
import { nicknameSchema, type OutsideIdentity } from '@duelog/contracts';
import { newSecret, type OidcProvider, Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import * as oidc from 'openid-client';
import { z } from 'zod';
import { Credentials } from '../callers/credentials.js';
import { Problem } from '../problems/problem.js';

/** For each request to a provider. */
const PROVIDER_TIMEOUT_SECONDS = 4;
const DISCOVERY_KEPT_MS = 60_000;

const flowSchema = z.object({
  provider: z.string(),
  redirectUri: z.string(),
  state: z.string(),
  nonce: z.string(),
  verifier: z.string(),
});

/** What openid-client says of an answer that did not come, or is no answer of the protocol. */
const OUTAGES = ['OAUTH_TIMEOUT', 'OAUTH_RESPONSE_IS_NOT_CONFORM', 'OAUTH_RESPONSE_IS_NOT_JSON'];

/** The state carries the address to return to, so that any gateway can take the callback. */
export function returnAddressIn(state: string): string {
  return Buffer.from(state.split('.')[1] ?? '', 'base64url').toString();
}

/**
 * The code flow, with nothing stored: the client that begins one keeps its sealed verifier, state and nonce, and
 * hands them back with the provider's response. Without them, a code that was seen in an address is worthless.
 */
@Injectable()
export class OpenId {
  readonly providers: OidcProvider[];
  private readonly discovered = new LRUCache<OidcProvider, oidc.Configuration>({
    ttl: DISCOVERY_KEPT_MS,
    ttlAutopurge: true,
    fetchMethod: discover,
  });

  constructor(
    private readonly runtime: Runtime,
    private readonly credentials: Credentials,
  ) {
    this.providers = runtime.settings.DUELOG_OIDC_PROVIDERS;
  }

  async begin(name: string, redirectUri: string, returnTo: string) {
    const configuration = await this.configurationOf(this.require(name));
    const state = `${newSecret()}.${Buffer.from(returnTo).toString('base64url')}`;
    const [nonce, verifier] = [oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
    const url = oidc.buildAuthorizationUrl(configuration, {
      redirect_uri: redirectUri,
      scope: 'openid profile',
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    const flow = this.credentials.tokens.seal('flow', {
      provider: name,
      redirectUri,
      state,
      nonce,
      verifier,
    });
    return { url: url.href, flow };
  }

  /** Who the provider says has signed in. `response` is the query that it called back with. */
  async finish(sealed: string, response: string): Promise<{ identity: OutsideIdentity; nickname?: string }> {
    const flow = this.credentials.tokens.unseal('flow', sealed, flowSchema);
    if (!flow)
      throw new Problem('sign_in_failed', 'This sign-in took too long, or did not begin here. Start again.');
    const provider = this.require(flow.provider);
    const callback = new URL(flow.redirectUri);
    callback.search = response.replace(/^#/, '');
    const checks = { expectedState: flow.state, expectedNonce: flow.nonce, pkceCodeVerifier: flow.verifier };
    const tokens = await oidc
      .authorizationCodeGrant(await this.configurationOf(provider), callback, checks)
      .catch((error: unknown) => {
        throw isOutage(error)
          ? this.outage(provider, error)
          : new Problem(
              'sign_in_failed',
              `Signing in with ${provider.name} failed: ${causeOf(error)}. Start again.`,
            );
      });
    const { iss: issuer, sub: subject, nickname, preferred_username: username } = tokens.claims()!;
    // A real name is never taken: a nickname is public.
    return {
      identity: { provider: provider.name, issuer, subject },
      nickname: nicknameSchema.safeParse(nickname ?? username).data,
    };
  }

  private require(name: string): OidcProvider {
    const provider = this.providers.find((each) => each.name === name);
    if (!provider) throw new Problem('not_found', 'There is no such provider. GET /api/sign-in lists them.');
    return provider;
  }

  private configurationOf(provider: OidcProvider): Promise<oidc.Configuration> {
    return this.discovered.forceFetch(provider).catch((error: unknown) => {
      throw this.outage(provider, error);
    });
  }

  private outage({ name }: OidcProvider, error: unknown): Problem {
    // The error itself can hold the provider's answer, with its tokens.
    const cause = causeOf(error);
    this.runtime.logger.warn({ service: 'gateway', provider: name, cause }, 'A sign-in provider failed');
    return new Problem(
      'provider_unavailable',
      `The provider ${name} does not answer as it should: ${cause}. Try again later.`,
    );
  }
}

function discover({ issuer, clientId, clientSecret, clientAuth }: OidcProvider): Promise<oidc.Configuration> {
  const authentication = (clientAuth === 'basic' ? oidc.ClientSecretBasic : oidc.ClientSecretPost)(
    clientSecret,
  );
  // The setting allows plain HTTP only on this machine.
  const insecure = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
  return oidc.discovery(new URL(issuer), clientId, undefined, authentication, {
    timeout: PROVIDER_TIMEOUT_SECONDS,
    execute: [oidc.enableNonRepudiationChecks, ...insecure],
  });
}

/** `fetch` throws a TypeError for a connection that fails. openid-client wraps one from another realm. */
function isOutage(error: unknown): boolean {
  const { name, code, cause } = error as oidc.ClientError;
  return OUTAGES.includes(code ?? '') || name === 'TypeError' || (cause as Error)?.name === 'TypeError';
}

function causeOf(error: unknown): string {
  if (error instanceof oidc.AuthorizationResponseError) return `the provider answered ${error.error}`;
  if (error instanceof oidc.ResponseBodyError && error.error === 'invalid_grant')
    return 'its code has expired, or was used before';
  if (error instanceof oidc.ResponseBodyError) return `the provider answered ${error.error}`;
  const { cause } = error as { cause?: { message?: unknown } };
  return typeof cause?.message === 'string' ? cause.message : messageOf(error);
}
