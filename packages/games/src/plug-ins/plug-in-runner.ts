import { GameFailure, type JobName, type RunJob } from '@duelog/game-kit/installed';
import pLimit from 'p-limit';
import { Ended, type PlugInProcess, Untried } from './plug-in-process.js';
import type { Request } from './protocol.js';

const MAX_WAITING_JOBS = 10_000;
/** The process holds their inputs while it works through them. */
const MAX_JOBS_SENT = 16;
/** A job that runs away this often in a row fails untried for a while, since each try holds up other games' matches. */
const RUNAWAYS_BEFORE_REST = 3;
const REST_MS = 30_000;
/** A runaway aborts its own table. A rest would abort every other table that is being played. */
const NEVER_RESTING: JobName[] = ['takeMove', 'flagResult', 'botMove'];

/** Runs one game's jobs in turn, in a process that it starts again whenever that has ended. */
export class PlugInRunner {
  private readonly inTurn = pLimit(MAX_JOBS_SENT);
  private isClosed = false;
  private readonly runaways = new Map<JobName, { count: number; atMs: number; reason: string }>();

  constructor(
    private readonly game: { id: string; rulesVersion: number },
    private readonly start: () => PlugInProcess,
    private process?: PlugInProcess,
  ) {}

  readonly run = (async (job, input) => {
    // This is no fault of the game's, so no match is aborted for it.
    if (this.inTurn.pendingCount >= MAX_WAITING_JOBS)
      throw new Error(`Too many jobs wait for ${this.game.id}.`);
    return this.inTurn(() => this.runUnlessResting({ game: this.game.id, job, input }));
  }) as RunJob;

  close(): void {
    this.isClosed = true;
    this.process?.kill();
  }

  private async runUnlessResting(request: Request): Promise<unknown> {
    const { game, job } = request;
    const { count = 0, atMs = 0, reason } = this.runaways.get(job) ?? {};
    if (count >= RUNAWAYS_BEFORE_REST && Date.now() < atMs + REST_MS)
      throw new GameFailure(game, job, `${reason}, ${count} times in a row`);
    try {
      // Something else may have killed the process, so a death with no verdict gets a second try.
      const value = await this.ask(request).catch((error: Error) =>
        error instanceof Ended && !error.ranAway ? this.ask(request) : Promise.reject(error),
      );
      this.runaways.delete(job);
      return value;
    } catch (cause) {
      if (cause instanceof Untried) return this.runUnlessResting(request);
      const { message } = cause as Error;
      // Jobs that were sent before this one may have ended the row since it began.
      const inRow = (this.runaways.get(job)?.count ?? 0) + 1;
      if (cause instanceof Ended && !NEVER_RESTING.includes(job))
        this.runaways.set(job, { count: inRow, atMs: Date.now(), reason: message });
      else this.runaways.delete(job);
      throw new GameFailure(game, job, message, { cause });
    }
  }

  private async ask(request: Request): Promise<unknown> {
    if (this.isClosed) throw new Error('Duelog is stopping');
    if (!this.process || this.process.ended) this.process = this.start();
    const { id, rulesVersion } = this.game;
    const { process } = this;
    if (!(await process.loaded).some((game) => game.id === id && game.rulesVersion === rulesVersion)) {
      process.kill();
      throw new Error('its file has changed since Duelog started. Restart Duelog');
    }
    return process.ask(request);
  }
}
