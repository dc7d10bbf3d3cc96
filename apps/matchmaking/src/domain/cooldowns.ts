import { type Refusal, refuse } from '@duelog/contracts';

/** A seat forgets its oldest cooldown beyond this many. */
const MAX_COOLDOWNS = 100;

/** A reason to keep a seat's player away from another for a while: the other declined them, or they disputed. */
export interface Cooldown {
  playerId: string;
  cause: 'declined' | 'disputed';
  sinceMs: number;
}

/** The moment of a decision, and how long a cooldown lasts. */
export interface CooldownClock {
  nowMs: number;
  cooldownMs: number;
}

export function withCooldown(cooldowns: Cooldown[], added: Cooldown): Cooldown[] {
  const others = cooldowns.filter(
    ({ playerId, cause }) => playerId !== added.playerId || cause !== added.cause,
  );
  return [...others, added].slice(-MAX_COOLDOWNS);
}

export function runningCooldowns(cooldowns: Cooldown[], { nowMs, cooldownMs }: CooldownClock) {
  return cooldowns
    .map(({ sinceMs, ...cooldown }) => ({ ...cooldown, untilMs: sinceMs + cooldownMs }))
    .filter(({ untilMs }) => cooldownMs > 0 && untilMs > nowMs);
}

/** A no holds for every game, and for a start as for a challenge, or it could simply be asked again another way. */
export function recentDecline(
  cooldowns: Cooldown[],
  opponentId: string,
  clock: CooldownClock,
): Refusal | undefined {
  const decline = runningCooldowns(cooldowns, clock).find(
    ({ playerId, cause }) => playerId === opponentId && cause === 'declined',
  );
  if (!decline) return undefined;
  const seconds = Math.ceil((decline.untilMs - clock.nowMs) / 1_000);
  return refuse(
    'recently_declined',
    `This player has declined to play you. You can ask again in ${seconds} s.`,
  );
}
