import type { KeyRole } from '@duelog/contracts';
import { type Claims, Keyring, Runtime, Tokens } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';

export type PlayerCaller = { kind: 'player' } & Claims;
/** `keyId` is absent for a key from the settings. */
export type KeyCaller = { [Role in KeyRole]: { kind: Role; keyId?: string } }[KeyRole];
export type Caller = { kind: 'anonymous' } | PlayerCaller | KeyCaller;
export type CallerKind = Caller['kind'];

export const ANONYMOUS: Caller = { kind: 'anonymous' };

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by `AdmissionGuard`. */
    caller: Caller;
  }
}

export function holdsKey(caller: Caller): caller is KeyCaller {
  return caller.kind !== 'anonymous' && caller.kind !== 'player';
}

export function actorOf(caller: Caller): string {
  return caller.kind === 'player' ? `player/${caller.playerId}` : caller.kind;
}

const MAX_CACHED_TOKENS = 20_000;

type Bearer = PlayerCaller & { expiresAtMs: number };

export function bearerOf(authorization: string | undefined): string | undefined {
  return /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1];
}

/** Tells who a key or a token belongs to. Whether a token's login still lasts is for accounts to say. */
@Injectable()
export class Credentials {
  private readonly tokens: Tokens;
  private readonly refereeKeys: Keyring;
  private readonly adminKeys: Keyring;
  private readonly verified = new LRUCache<string, Bearer>({ max: MAX_CACHED_TOKENS });

  constructor(private readonly runtime: Runtime) {
    const { settings, clock } = runtime;
    this.tokens = new Tokens(settings.DUELOG_JWT_SECRET, clock);
    this.refereeKeys = new Keyring(settings.DUELOG_REFEREE_KEY);
    this.adminKeys = new Keyring(settings.DUELOG_ADMIN_KEY);
  }

  fromHeader(authorization: string | undefined): Caller {
    const credential = bearerOf(authorization);
    if (credential === undefined) return ANONYMOUS;
    if (!this.verified.has(credential)) {
      if (this.refereeKeys.accepts(credential)) return { kind: 'referee' };
      if (this.adminKeys.accepts(credential)) return { kind: 'admin' };
    }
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
}
