import { messageOf, pause } from '@duelog/async';
import { Checkpoints, Lease, Views } from '@duelog/event-log';
import { Chores } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { Editions } from '../views/editions.js';
import { Builder } from './builder.js';
import { Drafts } from './drafts.js';
import { lastAmendment } from './noted-amendments.js';
import { RebuildRecord } from './rebuild-record.js';

const CHECK_INTERVAL_MS = 500;
const HEARTBEAT_MS = 250;
const PAUSE_AFTER_FAILURE_MS = 2_000;

/** Rebuilds whenever the stored facts say that one is due. So a killed rebuild starts again by itself. */
@Injectable()
export class RebuildChore {
  private readonly lease: Lease;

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
    chores.every('rebuild', CHECK_INTERVAL_MS, (_nowMs, signal) => this.run(signal));
  }

  private async run(stopping: AbortSignal): Promise<void> {
    if (!(await this.isDue())) return;
    if (!(await this.lease.hold())) return this.shareFailure();
    const ended = new AbortController();
    const signal = AbortSignal.any([stopping, ended.signal]);
    const heartbeat = this.beat(signal).catch((error) => ended.abort(error));
    try {
      // The replica that had the lease may have just finished.
      if (await this.isDue()) await this.builder.build(signal);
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

  private async isDue(): Promise<boolean> {
    const { generation } = await this.checkpoints.read();
    const edition = await this.editions.of(generation);
    if (!edition) return (await this.drafts.inspect(generation)) === 'uncorrected';
    const [noted, { requested = 0 }] = await Promise.all([
      lastAmendment(this.views, generation),
      this.record.read(),
    ]);
    return noted > edition.amendedTo || requested > generation;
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
