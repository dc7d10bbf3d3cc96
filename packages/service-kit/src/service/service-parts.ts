import { addAbortListener } from 'node:events';
import {
  type Backend,
  type Commit,
  type Event,
  isSource,
  type ServiceStatus,
  type Source,
} from '@duelog/contracts';
import {
  type AnyView,
  type Batch,
  Checkpoints,
  Consumer,
  followStore,
  messageOf,
  type Publication,
  Views,
} from '@duelog/event-log';
import { CommitLog, connectDatabase, EventStore, pause, type Stream } from '@duelog/event-store';
import type { Connection } from 'mongoose';
import type { Logger } from '../process/logger.js';
import type { Runtime } from '../process/runtime.js';
import { SettingsError } from '../settings/read-settings.js';
import type { Settings } from '../settings/settings.schema.js';
import { Chores } from './chores.js';

const CONNECT_TIMEOUT_MS = 60_000;
const CONNECT_PAUSE_MS = 500;

export const REBUILDING = 'Rebuilding its views';

export interface ServiceStorage<Held extends Event = Event> {
  name: Backend;
  /** The kinds of stream in the service's own log. */
  streams?: readonly Stream<unknown, Held>[];
  views: readonly AnyView[];
  /** Raise it when a view changes: the next start then rebuilds them. */
  viewsVersion: number;
}

export function databaseName(settings: Pick<Settings, 'DUELOG_NAMESPACE'>, service: Backend): string {
  return `${settings.DUELOG_NAMESPACE}_${service}`;
}

/** The machinery under one service: its database, its log and the log's publication, its views and their consumer. */
export class ServiceParts {
  readonly views: Views;
  readonly consumer: Consumer;
  readonly chores: Chores;
  readonly store?: EventStore;
  private readonly publication?: Publication;

  private constructor(
    private readonly runtime: Runtime,
    private readonly storage: ServiceStorage,
    readonly logger: Logger,
    readonly connection: Connection,
    log?: CommitLog,
  ) {
    const { name, streams = [], views, viewsVersion } = storage;
    if (log && isSource(name)) {
      this.store = new EventStore(name, log, streams, {
        clock: runtime.clock,
        onCommitted: (commit) => this.noteCommit(commit),
      });
      this.publication = runtime.eventLog.publish(name, log);
    }
    this.views = new Views(connection, views);
    this.consumer = new Consumer({
      follow: (source, after, signal) => this.follow(source, after, signal),
      checkpoints: new Checkpoints(connection),
      views: this.views,
      viewsVersion,
      beforeAdopting: log && (() => log.refreshHead()),
      logger,
    });
    this.chores = new Chores(this.consumer, runtime.clock, logger);
  }

  static async open(runtime: Runtime, storage: ServiceStorage): Promise<ServiceParts> {
    const logger = runtime.logger.child({ service: storage.name });
    const connection = await connectPatiently(runtime.settings, storage.name, logger);
    try {
      const log = isSource(storage.name) ? await CommitLog.open(connection) : undefined;
      return new ServiceParts(runtime, storage, logger, connection, log);
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  /** From memory alone. */
  status(): ServiceStatus {
    const problems = [
      this.publication?.problem(),
      this.consumer.replaying ? REBUILDING : undefined,
      ...this.consumer.problems(),
    ];
    return {
      head: this.store?.log.head.position ?? null,
      problems: problems.filter((problem) => problem !== undefined),
      sources: this.consumer.progress(),
    };
  }

  /** Asks MongoDB first. */
  async checkedStatus(): Promise<ServiceStatus> {
    const probe = this.store?.log.refreshHead() ?? new Checkpoints(this.connection).read();
    const failures = await probe.then(
      () => [],
      (error) => [`Cannot reach MongoDB: ${messageOf(error)}`],
    );
    const status = this.status();
    return { ...status, problems: [...failures, ...status.problems] };
  }

  async close(): Promise<void> {
    await this.publication?.close();
    await this.connection.close();
  }

  private async *follow(source: Source, after: number, signal: AbortSignal): AsyncGenerator<Batch, void> {
    if (this.store && source === this.storage.name) return yield* followStore(this.store.log, after, signal);
    // A broker that holds another installation's log of this service holds its other logs too.
    if (this.publication) await unlessAborted(this.publication.verified, signal);
    yield* this.runtime.eventLog.follow(source, after, signal);
  }

  private noteCommit({ position, cause, correlationId, events }: Commit): void {
    const types = events.map(({ type }) => type);
    for (const type of types) this.runtime.metrics.events.inc({ service: this.storage.name, type });
    this.logger.debug({ correlationId, position, cause, events: types }, 'Committed');
  }
}

function unlessAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const listening = addAbortListener(signal, () => resolve());
    void work.then(resolve).finally(() => listening[Symbol.dispose]());
  });
}

async function connectPatiently(settings: Settings, service: Backend, logger: Logger): Promise<Connection> {
  for (const deadlineMs = Date.now() + CONNECT_TIMEOUT_MS; ; await pause(CONNECT_PAUSE_MS)) {
    try {
      return await requireReplicaSet(
        await connectDatabase(settings.MONGODB_URL ?? '', databaseName(settings, service)),
      );
    } catch (error) {
      const isPassing = error instanceof Error && /ServerSelection|Network/.test(error.name);
      if (!isPassing || Date.now() > deadlineMs)
        throw new SettingsError(`MONGODB_URL cannot be used: ${messageOf(error)}`);
      logger.warn(`Waiting for MongoDB at MONGODB_URL: ${messageOf(error)}`);
    }
  }
}

async function requireReplicaSet(connection: Connection): Promise<Connection> {
  const hello = await connection.getClient().db('admin').command({ hello: 1 });
  if (hello.setName || hello.msg === 'isdbgrid') return connection;
  await connection.close();
  throw new Error('it is not a replica set. Start mongod with --replSet, and run rs.initiate() once.');
}
