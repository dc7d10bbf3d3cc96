import type { Claims } from '@duelog/service-kit';

export type PlayerCaller = { kind: 'player' } & Claims;
export type Caller = { kind: 'anonymous' } | PlayerCaller | { kind: 'referee' } | { kind: 'admin' };
export type CallerKind = Caller['kind'];

export const ANONYMOUS: Caller = { kind: 'anonymous' };

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by `CallerGuard`. */
    caller: Caller;
  }
}

export function holdsKey(caller: Caller): boolean {
  return caller.kind === 'referee' || caller.kind === 'admin';
}

export function actorOf(caller: Caller): string {
  return caller.kind === 'player' ? `player/${caller.playerId}` : caller.kind;
}
