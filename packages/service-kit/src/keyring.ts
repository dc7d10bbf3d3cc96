import { createHash, timingSafeEqual } from 'node:crypto';

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Accepts any of a list of keys, so that they can rotate. The time taken says nothing about them. */
export class Keyring {
  private readonly digests: Buffer[];

  constructor(keys: readonly string[]) {
    this.digests = keys.map(digest);
  }

  accepts(candidate: unknown): boolean {
    if (typeof candidate !== 'string') return false;
    const given = digest(candidate);
    return this.digests.filter((known) => timingSafeEqual(known, given)).length > 0;
  }
}
