import { messageOf, pause } from '@duelog/async';
import { Checkpoints, Lease, Views } from '@duelog/event-log';
import { Chores, Rest } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { amendmentsView } from '../views/amendments.view.js';
import { Editions } from '../views/editions.js';
import { storedGeneration } from '../views/generation.js';
import { readProgress } from '../views/progress.view.js';
import { Builder } from './builder.js';
import { Drafts } from './drafts.js';

import { RebuildRecord } from './rebuild-record.js';

const CHECK_INTERVAL_MS = 500;
/** A rebuild that was asked of another replica, which then died, waits this long. */
const REST_MS = 10_000;
const HEARTBEAT_MS = 250;
const PAUSE_AFTER_FAILURE_MS = 2_000;
/** If a long void's last commit has not come by then, its writer has died. */
const MAX_PART_WAIT_MS = 5_000;

/** Rebuilds whenever the stored facts say that one is due. So a killed rebuild starts again by itself. */
@Injectable()
export class RebuildChore {
  private readonly lease: Lease;
  /** The last commit of an unfinished change, and when it was first seen to be the last. */
  private held?: { position: number; sinceMs: number };

  constructor(
    chores: Chores,
    private readonly views: Views,
    private readonly checkpoints: Checkpoints,
    private readonly editions: Editions,
    private readonly drafts: Drafts,
    private readonly record: RebuildRecord,
    private readonly builder: Builder,
  ) {
    this.lease = new Lease(views.connection, 'rebuild');
    chores.every('rebuild', CHECK_INTERVAL_MS, (nowMs, signal) => this.run(nowMs, signal));
  }

  private async run(nowMs: number, stopping: AbortSignal): Promise<Rest | void> {
    const need = await this.needAt(nowMs);
    if (need === 'none') return new Rest(nowMs + REST_MS);
    if (need === 'perhaps') return;
    if (!(await this.lease.hold())) return this.shareFailure();
    const ended = new AbortController();
    const signal = AbortSignal.any([stopping, ended.signal]);
    const heartbeat = this.beat(signal).catch((error) => ended.abort(error));
    try {
      // The replica that had the lease may have just finished.
      if ((await this.needAt(nowMs)) === 'due') await this.builder.build(signal);
      await this.record.note({ error: null });
    } catch (error) {
      if (stopping.aborted) return;
      await this.record.note({ error: messageOf(error) });
      await pause(PAUSE_AFTER_FAILURE_MS, signal);
      throw error;
    } finally {
      ended.abort();
      await heartbeat;
      await this.lease.release();
    }
  }

  /** The status comes from any one replica, so each must tell of the builder's trouble. */
  private async shareFailure(): Promise<void> {
    const { error } = await this.record.read();
    if (error) throw new Error(error);
  }

  private async needAt(nowMs: number): Promise<'none' | 'perhaps' | 'due'> {
    const { generation } = await this.checkpoints.read();
    const edition = await this.editions.of(generation);
    if (!edition) return (await this.drafts.inspect(generation)) === 'uncorrected' ? 'due' : 'perhaps';
    const [{ pendingFrom, needsRebuild }, { requested = 0 }] = await Promise.all([
      readProgress(storedGeneration(this.views, generation)),
      this.record.read(),
    ]);
    if (needsRebuild || requested > generation) return 'due';
    if (pendingFrom === null) return 'none';
    return (await this.isAbandoned(generation, nowMs)) ? 'due' : 'perhaps';
  }

  private async isAbandoned(generation: number, nowMs: number): Promise<boolean> {
    const last = await this.views
      .collection(amendmentsView, generation)
      .findOne({}, { sort: { _id: -1 }, projection: { _id: 1 } });
    const position = last?._id ?? 0;
    if (this.held?.position !== position) this.held = { position, sinceMs: nowMs };
    return nowMs - this.held.sinceMs > MAX_PART_WAIT_MS;
  }

  /** Keeps the lease and reports the progress. */
  private async beat(signal: AbortSignal): Promise<void> {
    for (; !signal.aborted; await pause(HEARTBEAT_MS, signal)) {
      if (!(await this.lease.hold())) throw new Error('Another replica has taken the rebuild over.');
      const { attempt } = this.builder;
      if (attempt) await this.record.note({ attempt });
    }
  }
}
