import { type Backend, type Chain, isRefusal, isSource, type Source, systemCalls } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { Problem } from '../problems/problem.js';
import { Backends } from './backends.js';

export const SETTLE_TIMEOUT_MS = 5_000;
/** Well inside a call's deadline, so that a service that lags is not taken for one that is down. */
const REACHED_WAIT_MS = 1_000;

/** The reader's head, once it has applied the position. */
type Reach = number | 'behind' | 'unreachable';

/** Waits until a command's effects show in every service: this is how a client reads its own writes. */
@Injectable()
export class ChainFollower {
  /** The furthest that each reader is known to have come in each source, and its own head by then. */
  private readonly known = new Map<string, { position: number; head: number }>();
  /** Commands that were committed together wait for the same positions, and share the calls. */
  private readonly asking = new Map<string, Promise<Reach>>();

  constructor(private readonly backends: Backends) {}

  /** `position` is in the log of the chain's first source. Gives false if a service is down or too slow. */
  async settle(chain: Chain, position: number, timeoutMs = SETTLE_TIMEOUT_MS): Promise<boolean> {
    return (await this.laggards(chain, position, timeoutMs)).length === 0;
  }

  /**
   * `settle`, for news that must not be told before it is true. It throws a 503 instead of giving up, unless
   * only ranking is missing: play goes on without the boards.
   */
  async require(chain: Chain, position: number): Promise<void> {
    const laggards = await this.laggards(chain, position, SETTLE_TIMEOUT_MS);
    if (laggards.some((service) => service !== 'ranking'))
      throw new Problem('unavailable', 'A service is down or behind. Try again shortly.');
  }

  private async laggards(chain: Chain, position: number, timeoutMs: number): Promise<Backend[]> {
    const deadlineMs = Date.now() + timeoutMs;
    const positions = new Map(chain.slice(0, 1).map(({ source }) => [source, position]));
    const laggards: Backend[] = [];
    for (const { source, readers } of chain) {
      const wanted = positions.get(source);
      if (wanted === undefined) continue;
      await Promise.all(
        readers.map(async (reader) => {
          const head = await this.waitFor(reader, source, wanted, deadlineMs);
          // The services that are up still show what they can.
          if (typeof head !== 'number') laggards.push(reader);
          else if (isSource(reader) && reader !== source) positions.set(reader, head);
        }),
      );
    }
    return laggards;
  }

  private async waitFor(
    reader: Backend,
    source: Source,
    position: number,
    deadlineMs: number,
  ): Promise<Reach> {
    const route = `${reader}/${source}`;
    for (;;) {
      const known = this.known.get(route);
      if (known && known.position >= position) return known.head;
      const leftMs = deadlineMs - Date.now();
      if (leftMs <= 0) return 'behind';

      const question = `${route}/${position}`;
      const asked =
        this.asking.get(question) ??
        this.ask(reader, source, position).finally(() => this.asking.delete(question));
      this.asking.set(question, asked);
      const reach = await within(leftMs, asked);
      if (reach !== 'behind') return reach;
    }
  }

  private async ask(reader: Backend, source: Source, position: number): Promise<Reach> {
    const answer = await this.backends.callService(reader, systemCalls.reached, {
      source,
      position,
      waitMs: REACHED_WAIT_MS,
    });
    if (isRefusal(answer)) return 'unreachable';
    if (answer.value === null) return 'behind';
    const route = `${reader}/${source}`;
    if (position > (this.known.get(route)?.position ?? -1))
      this.known.set(route, { position, head: answer.value });
    return answer.value;
  }
}

function within(timeoutMs: number, asked: Promise<Reach>): Promise<Reach> {
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(() => resolve('behind'), timeoutMs);
    void asked.then(resolve, reject).finally(() => clearTimeout(deadline));
  });
}
