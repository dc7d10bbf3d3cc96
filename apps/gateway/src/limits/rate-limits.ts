import { hash } from 'node:crypto';
import { foldNickname } from '@duelog/contracts';
import { Runtime } from '@duelog/service-kit';
import { normalizeIP } from '@fastify/rate-limit';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { type Caller, holdsKey } from '../callers/caller.js';
import { Problem } from '../problems/problem.js';
import type { Route } from '../routing/route.js';

const MAX_COUNTED_KEYS = 50_000;
const MINUTE_MS = 60_000;
const GUESSING_WINDOW_MS = 5 * MINUTE_MS;

/** An IPv6 subscriber owns a whole /64, which counts as one address. A closed socket has none. */
export const addressOf = (request: FastifyRequest) => normalizeIP(request.ip ?? '');

/** So many uses for each key, in a window that opens with its first use. */
export class Allowance {
  private readonly limiter: RateLimiterMemory;
  /** The limiter has no bound of its own on how many keys it counts. */
  private readonly keys = new LRUCache<string, true>({
    maxSize: MAX_COUNTED_KEYS,
    sizeCalculation: () => 1,
    dispose: (_, key) => void this.limiter.delete(key),
  });

  constructor(
    uses: number,
    windowMs: number,
    private readonly what: string,
  ) {
    this.limiter = new RateLimiterMemory({ points: uses, duration: windowMs / 1_000 });
  }

  /** Takes one use and gives the way to hand it back, or throws a 429. */
  async spend(key: string): Promise<() => void> {
    if (!this.keys.get(key)) this.keys.set(key, true);
    const nowMs = Date.now();
    const { msBeforeNext } = await this.limiter
      .consume(key)
      .catch(async ({ msBeforeNext }: RateLimiterRes) => {
        await this.limiter.reward(key);
        const retryAfterSeconds = Math.ceil(msBeforeNext / 1_000);
        throw new Problem('rate_limited', `Too many ${this.what}. Try again in ${retryAfterSeconds} s.`, {
          retryAfterSeconds,
        });
      });
    return () => void (Date.now() < nowMs + msBeforeNext && this.limiter.reward(key));
  }
}

/** Each gateway counts for itself. The allowances of an address leave room for a room full of people. */
@Injectable()
export class RateLimits {
  private readonly isOn: boolean;
  private readonly byPlayer = new Allowance(3_000, MINUTE_MS, 'requests from this player');
  private readonly byAddress = new Allowance(6_000, MINUTE_MS, 'requests from this address');
  private readonly moves = new Allowance(1_200, MINUTE_MS, 'moves from this player');
  private readonly stricter = {
    registrations: new Allowance(120, MINUTE_MS, 'registrations from this address'),
    logins: new Allowance(300, MINUTE_MS, 'logins from this address'),
  };
  /** One address alone cannot use up an account's allowance, and so cannot lock its owner out. */
  private readonly guesses = {
    byBoth: new Allowance(10, GUESSING_WINDOW_MS, 'wrong passwords for this player'),
    byAddress: new Allowance(100, GUESSING_WINDOW_MS, 'wrong passwords from this address'),
    byAccount: new Allowance(100, GUESSING_WINDOW_MS, 'wrong passwords for this player'),
  };

  constructor({ settings }: Runtime) {
    this.isOn = settings.DUELOG_RATE_LIMIT === 'on';
  }

  /** Throws a 429 if the request is one too many. */
  async count(route: Route, request: FastifyRequest, caller: Caller): Promise<void> {
    const isHealthCheck = route.vital && route.callers.includes('anonymous');
    if (!this.isOn || isHealthCheck || holdsKey(caller)) return;
    if (caller.kind === 'player') await this.byPlayer.spend(caller.playerId);
    else await this.byAddress.spend(addressOf(request));
    if (route.limit === 'moves') await this.countMove(caller);
    else if (route.limit) await this.stricter[route.limit].spend(addressOf(request));
  }

  /** Counts the look-up of a key that may be made up. Gives the way to hand that back. */
  async countStranger(request: FastifyRequest): Promise<(() => void) | undefined> {
    return this.isOn ? this.byAddress.spend(addressOf(request)) : undefined;
  }

  /** For a login that turns out to need a new player. */
  async countRegistration(request: FastifyRequest): Promise<void> {
    if (this.isOn && !holdsKey(request.caller)) await this.stricter.registrations.spend(addressOf(request));
  }

  /** Requests and sockets share the allowance. Refused moves count too. */
  async countMove(caller: Caller): Promise<void> {
    if (this.isOn && caller.kind === 'player') await this.moves.spend(caller.playerId);
  }

  /**
   * Runs a command that checks a password. The try is counted first, so that guesses sent together count too,
   * and given back unless the password was wrong.
   */
  async guardPassword<Result>(
    request: FastifyRequest,
    nicknameOrId: string,
    check: () => Promise<Result>,
  ): Promise<Result> {
    if (!this.isOn || holdsKey(request.caller)) return check();
    const address = addressOf(request);
    const account = hash('sha256', foldNickname(nicknameOrId), 'base64url');
    let refunds: (() => void)[] = [];
    try {
      refunds.push(await this.guesses.byBoth.spend(`${address}/${account}`));
      refunds.push(await this.guesses.byAddress.spend(address));
      refunds.push(await this.guesses.byAccount.spend(account));
      return await check();
    } catch (error) {
      if (error instanceof Problem && error.code === 'invalid_credentials') refunds = [];
      throw error;
    } finally {
      for (const refund of refunds) refund();
    }
  }
}
