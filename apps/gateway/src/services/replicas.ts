import { type Answer, type Backend, type Envelope, refuse } from '@duelog/contracts';
import { parseAddress, PromptClientSocket } from '@duelog/service-kit';
import { ClientTCP } from '@nestjs/microservices';
import { defer, firstValueFrom, switchMap, timeout } from 'rxjs';

const BACK_OFF_MS = 3_000;
/** A host that vanishes sends no reset, and the system would keep its connection for a quarter of an hour. */
const RECONNECT_AFTER_SILENCE_MS = 10_000;

interface Replica {
  client: ClientTCP;
  avoidedUntilMs: number;
  /** When it first failed to answer, if it has answered nothing since. */
  silentSinceMs?: number;
}

export interface Delivery {
  timeoutMs: number;
  /** Whether the call may go to another replica after one has received it and not answered. */
  repeatable: boolean;
}

export function unreachable(service: Backend) {
  return refuse('unavailable', `The ${service} service does not answer. Try again shortly.`);
}

/** The replicas of one service. Calls go to each in turn, and on to the next when one fails. */
export class Replicas {
  private readonly replicas: Replica[];
  private turn = 0;

  constructor(
    private readonly service: Backend,
    addresses: string[],
    private readonly secret: string | undefined,
  ) {
    this.replicas = addresses.map((address) => ({
      client: new ClientTCP({ ...parseAddress(address), socketClass: PromptClientSocket }),
      avoidedUntilMs: 0,
    }));
  }

  async send(
    pattern: string,
    envelope: Envelope,
    { timeoutMs, repeatable }: Delivery,
  ): Promise<Answer<unknown>> {
    const deadlineMs = Date.now() + timeoutMs;
    const candidates = this.inOrderOfPreference();
    for (const [index, replica] of candidates.entries()) {
      const leftMs = deadlineMs - Date.now();
      if (leftMs <= 0) break;
      let sent = false;
      const answer = defer(() => replica.client.connect()).pipe(
        switchMap(() => {
          sent = true;
          return replica.client.send<Answer<unknown>>(pattern, { ...envelope, secret: this.secret });
        }),
        // A paused replica never fails, so it must not use up the others' time.
        timeout(repeatable && index < candidates.length - 1 ? leftMs / 2 : leftMs),
      );
      try {
        const answered = await firstValueFrom(answer);
        replica.silentSinceMs = undefined;
        return answered;
      } catch {
        noteFailure(replica);
        if (sent && !repeatable) break;
      }
    }
    return unreachable(this.service);
  }

  close(): void {
    for (const { client } of this.replicas) client.close();
  }

  private inOrderOfPreference(): Replica[] {
    const first = this.turn++ % this.replicas.length;
    const nowMs = Date.now();
    const isAvoided = (replica: Replica) => Number(replica.avoidedUntilMs > nowMs);
    return [...this.replicas.slice(first), ...this.replicas.slice(0, first)].sort(
      (a, b) => isAvoided(a) - isAvoided(b),
    );
  }
}

function noteFailure(replica: Replica): void {
  const nowMs = Date.now();
  replica.avoidedUntilMs = nowMs + BACK_OFF_MS;
  replica.silentSinceMs ??= nowMs;
  if (nowMs - replica.silentSinceMs < RECONNECT_AFTER_SILENCE_MS) return;
  replica.silentSinceMs = undefined;
  replica.client.close();
}
