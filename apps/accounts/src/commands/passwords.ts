import { randomUUID } from 'node:crypto';
import { type AccountsEvent, findEvent, type PasswordRule, type Refusal } from '@duelog/contracts';
import { keyReused, type Outcome, Overloaded } from '@duelog/event-store';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';
import { checkPassword } from '../domain/identity.js';
import { Erasables } from '../storage/erasables.js';

/** Half of Node's thread pool, which DNS lookups and files need too. */
export const MAX_CONCURRENT_HASHES = 2;
export const MAX_WAITING_HASHES = 128;

/** argon2id, the library's default, at OWASP's recommended cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

@Injectable()
export class Passwords {
  private readonly inTurn = pLimit(MAX_CONCURRENT_HASHES);
  /** Checked in place of a missing hash, so that an unknown nickname takes as long as a wrong password. */
  private readonly decoy = hash(randomUUID(), COST);

  constructor(
    private readonly runtime: Runtime,
    private readonly erasables: Erasables,
  ) {}

  get rule(): PasswordRule {
    const { DUELOG_PASSWORD_MIN: minLength, DUELOG_PASSWORD_MAX: maxLength } = this.runtime.settings;
    return { minLength, maxLength };
  }

  /** The hash of a new password, or why the password in this field is refused. */
  async hashNew(field: string, password: string): Promise<string | Refusal> {
    const refusal = checkPassword(field, password, this.rule.minLength, this.rule.maxLength);
    return refusal ?? this.queue(() => hash(password.normalize('NFC'), COST));
  }

  async matches(passwordId: string | null, password: string): Promise<boolean> {
    const stored = await this.erasables.textOf(passwordId ?? 'none');
    const isRight = await this.queue(async () =>
      verify(stored ?? (await this.decoy), password.normalize('NFC')),
    );
    return isRight && stored !== undefined;
  }

  /** A fingerprint leaves passwords out, but a retry with another one must not be told that it was set. */
  async refuseOtherOnRetry(
    outcome: Outcome<AccountsEvent>,
    password: string | undefined,
  ): Promise<Refusal | null> {
    if (!outcome.repeated) return null;
    const set = findEvent(outcome.events, 'PlayerRegistered') ?? findEvent(outcome.events, 'PasswordChanged');
    const passwordId = set?.passwordId ?? null;
    if (passwordId === null || password === undefined) {
      return (passwordId === null) === (password === undefined) ? null : keyReused();
    }
    const isErased = (await this.erasables.textOf(passwordId)) === undefined;
    return isErased || (await this.matches(passwordId, password)) ? null : keyReused();
  }

  private queue<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.inTurn.pendingCount >= MAX_WAITING_HASHES)
      throw new Overloaded('Too many passwords are being checked.');
    return this.inTurn(work);
  }
}
