import { accountsCalls } from '@duelog/contracts';
import { digestOf, Keyring, Runtime, Tokens } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { RateLimits } from '../limits/rate-limits.js';
import { Services } from '../services/services.js';
import { ANONYMOUS, type Caller, type PlayerCaller } from './caller.js';

/** Tells a named key from a token without asking anybody, and lets a secret scanner find one. */
export const KEY_PREFIX = 'duelog_';

const MAX_CACHED_TOKENS = 20_000;
const MAX_FAMILIAR_KEYS = 1_000;

type Bearer = PlayerCaller & { expiresAtMs: number };

function bearerOf(authorization: string | undefined): string | undefined {
  return /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1];
}

/** Whether the request shows a named key, in force or not. */
export function showsNamedKey({ headers }: FastifyRequest): boolean {
  return bearerOf(headers.authorization)?.startsWith(KEY_PREFIX) ?? false;
}

/** Tells who a key or a token belongs to. Whether a token's login still lasts is for accounts to say. */
@Injectable()
export class Credentials {
  readonly tokens: Tokens;
  private readonly refereeKeys: Keyring;
  private readonly adminKeys: Keyring;
  private readonly verified = new LRUCache<string, Bearer>({ max: MAX_CACHED_TOKENS });

  /** The digests of named keys that were good when last shown. They are still checked every time. */
  private readonly familiar = new LRUCache<string, true>({ max: MAX_FAMILIAR_KEYS });

  constructor(
    private readonly runtime: Runtime,
    private readonly services: Services,
    private readonly limits: RateLimits,
  ) {
    const { settings, clock } = runtime;
    this.tokens = new Tokens(settings.DUELOG_JWT_SECRET, clock);
    this.refereeKeys = new Keyring(settings.DUELOG_REFEREE_KEY);
    this.adminKeys = new Keyring(settings.DUELOG_ADMIN_KEY);
  }

  async fromHeader(request: FastifyRequest): Promise<Caller> {
    const credential = bearerOf(request.headers.authorization);
    if (credential === undefined) return ANONYMOUS;
    if (!this.verified.has(credential)) {
      if (this.refereeKeys.accepts(credential)) return { kind: 'referee' };
      if (this.adminKeys.accepts(credential)) return { kind: 'admin' };
    }
    if (credential.startsWith(KEY_PREFIX)) return this.fromNamedKey(credential, request);
    return this.fromAccessToken(credential) ?? ANONYMOUS;
  }

  fromAccessToken(token: string): Bearer | undefined {
    const known = this.verified.get(token);
    if (known) return known.expiresAtMs > this.runtime.clock.nowMs() ? known : undefined;
    const claims = this.tokens.verify('access', token);
    if (!claims) return undefined;
    const bearer: Bearer = { kind: 'player', ...claims };
    this.verified.set(token, bearer);
    return bearer;
  }

  fromStreamToken(token: string): Caller {
    const claims = this.tokens.verify('stream', token);
    return claims ? { kind: 'player', ...claims } : ANONYMOUS;
  }

  streamTokenFor(player: PlayerCaller): string {
    return this.tokens.sign('stream', player);
  }

  /** Accounts is asked each time, so that a revocation holds on every gateway at once. */
  private async fromNamedKey(key: string, request: FastifyRequest): Promise<Caller> {
    const digest = digestOf(key);
    const refund = this.familiar.get(digest) ? undefined : await this.limits.countStranger(request);
    const held = await this.services.ask(accountsCalls.identifyKey, { secretDigest: digest });
    if (!held) {
      this.familiar.delete(digest);
      return ANONYMOUS;
    }
    refund?.();
    this.familiar.set(digest, true);
    return { kind: held.role, keyId: held.keyId };
  }
}
