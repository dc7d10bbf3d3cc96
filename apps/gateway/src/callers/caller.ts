import type { AsOf, KeyRole } from '@duelog/contracts';
import type { Claims } from '@duelog/service-kit';

/** `asOf` is where accounts' log stood when this request's login was checked. */
export type PlayerCaller = { kind: 'player' } & Claims & AsOf;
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
  if (caller.kind === 'player') return `player/${caller.playerId}`;
  return holdsKey(caller) && caller.keyId ? `${caller.kind}/${caller.keyId}` : caller.kind;
}
