import { randomInt, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isAlive, markOf, pidOf } from './process-mark.js';

const ATTEMPTS = 4;
const MAX_PAUSE_MS = 80;

export type LockAttempt = { held: true; release(): void } | { held: false; holderPid: number };

/**
 * Takes a lock that ends with its holder, so a `kill -9` leaves nothing to clean up.
 * Each contender files a claim and then looks for a living rival: of two at once, at least one sees the other.
 */
export async function tryLock(folder: string): Promise<LockAttempt> {
  mkdirSync(folder, { recursive: true });
  const claim = `${markOf(process.pid)}.${randomUUID()}`;
  const release = () => rmSync(join(folder, claim), { force: true });

  for (let attempt = 1; ; attempt++) {
    writeFileSync(join(folder, claim), '');
    const rival = livingClaims(folder).find((name) => name !== claim);
    if (!rival) return { held: true, release };
    release();
    if (attempt === ATTEMPTS) return { held: false, holderPid: pidOf(rival) };
    // Both may have stepped back.
    await delay(randomInt(MAX_PAUSE_MS));
  }
}

function livingClaims(folder: string): string[] {
  return readdirSync(folder).filter((name) => {
    const alive = isAlive(name.replace(/\..*/, ''));
    if (!alive) rmSync(join(folder, name), { force: true });
    return alive;
  });
}
