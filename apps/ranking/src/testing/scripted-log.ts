import { Watermark } from '@duelog/async';

/** The logs of accounts and battles, delivered as a test dictates. */
export class ScriptedLog {
  commits = { accounts: [], battles: [] };
  heads = { accounts: new Watermark(), battles: new Watermark() };
  /** How many commits the next batch holds, and how many of those before it are delivered again. */
  nextBatch = () => ({ size: 1_000, repeats: 0 });
  /** The time of the next commit, and of ranking's clock. */
  nowMs = Date.UTC(2026, 0, 1);
  #holds = new Set();

  /** One commit for each event, or list of events. Gives the last position. */
  append(source, ...commits) {
    const log = this.commits[source];
    for (const events of commits) {
      const header = {
        at: new Date(this.nowMs).toISOString(),
        actor: 'system',
        cause: 'test',
        correlationId: 'test',
      };
      log.push({ position: log.length + 1, ...header, events: [events].flat() });
    }
    this.heads[source].raise(log.length);
    return log.length;
  }

  /** Stops the next reading of battles' log from its start at a position, until `release` is called. */
  holdNextReplayAt(position) {
    const hold = { position, gate: new Watermark(), isWaiting: false, release: () => hold.gate.raise(1) };
    this.#holds.add(hold);
    return hold;
  }

  async head(source) {
    return this.commits[source].length;
  }

  async *follow(source, after, signal) {
    const [hold] = source === 'battles' && after === 0 ? this.#holds : [];
    this.#holds.delete(hold);
    yield { logId: source, commits: [] };
    while (!signal.aborted) {
      const isHeld = hold?.gate.position === 0;
      if (isHeld && after === hold.position) {
        hold.isWaiting = true;
        await hold.gate.reaches(1, 1_000, signal);
      } else if (await this.heads[source].reaches(after + 1, 1_000, signal)) {
        const { size, repeats } = this.nextBatch();
        const end = Math.min(after + size, isHeld ? hold.position : Infinity);
        const commits = this.commits[source].slice(Math.max(after - repeats, 0), end);
        after = commits.at(-1).position;
        yield { logId: source, commits };
      }
    }
  }
}
