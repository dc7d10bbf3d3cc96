import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import type { SwissBoards, SwissRound } from './domain/swiss/pair-swiss.js';

/** The same from src/, from this workspace's dist/ and from the bundle. */
const SWISS_WORKER = new URL('../dist/swiss-worker.js', import.meta.url);
const MAX_THREADS = 2;
const PAIRING_TIMEOUT_MS = 60_000;

/** Pairs Swiss rounds on threads of their own, so that the service answers meanwhile. */
@Injectable()
export class Pairer {
  private readonly limit = pLimit(MAX_THREADS);

  readonly pairSwiss = (round: SwissRound): Promise<SwissBoards | null> =>
    this.limit(async () => {
      const worker = new Worker(SWISS_WORKER, { workerData: round });
      try {
        const [boards] = (await once(worker, 'message', {
          signal: AbortSignal.timeout(PAIRING_TIMEOUT_MS),
        })) as [SwissBoards | null];
        return boards;
      } finally {
        void worker.terminate();
      }
    });
}
