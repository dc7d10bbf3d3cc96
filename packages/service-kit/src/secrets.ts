import { hash, randomBytes } from 'node:crypto';

/** 128 random bits, fit for an address. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

/** What is stored in place of a secret that is too random to guess. A password needs a slow hash instead. */
export function digestOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}
