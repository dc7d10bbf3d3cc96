import { Lookout, messageOf, pause } from '@duelog/async';
import {
  type Backend,
  type Commit,
  type Heads,
  type LogName,
  logsOf,
  type ServiceStatus,
  subscribedTypes,
} from '@duelog/contracts';
import { type Batch, Checkpoints, Consumer, followStore, type Publication, Views } from '@duelog/event-log';
import { CommitLog, connectDatabase, EventStore } from '@duelog/event-store';
import type { Connection } from 'mongoose';
import pTimeout from 'p-timeout';
import type { Logger } from '../process/logger.js';
import type { Runtime } from '../process/runtime.js';
import { SettingsError } from '../settings/read-settings.js';
import type { Settings } from '../settings/settings.schema.js';
import { SiteCopy } from '../site/site-copy.js';
import { SITE_ID, siteView } from '../site/site.view.js';
import { Chores } from './chores.js';
import type { ServiceDefinition } from './start-service.js';
import { viewsOf } from './transport.js';

const CONNECT_TIMEOUT_MS = 60_000;
const CONNECT_PAUSE_MS = 500;
/** Without Kafka there are no replicas, so a quiet service seldom looks for their work. */
const LOOK_WHEN_ALONE_MS = 30_000;

export const REBUILDING = 'Rebuilding its views';

export function databaseName(settings: Pick<Settings, 'DUELOG_NAMESPACE'>, name: Backend | LogName): string {
  return `${settings.DUELOG_NAMESPACE}_${name}`;
}

/** The machinery under one service: its database, its logs and their publication, its views and their consumer. */
export class ServiceParts {
  readonly name: Backend;
  readonly views: Views;
  readonly checkpoints: Checkpoints;
  readonly consumer: Consumer;
  readonly chores: Chores;
  /** Calls, reactions and chores wait for it to be fresh. In a service without `SiteView`, it stays as it began. */
  readonly site: SiteCopy;
  /** One for each of its logs, in the manifest's order. */
  readonly stores: EventStore[];
  private readonly publications: Publication[];

  private constructor(
    private readonly runtime: Runtime,
    { name, module, streams, viewsVersion }: ServiceDefinition,
    readonly logger: Logger,
    readonly connection: Connection,
    private readonly logs: CommitLog[],
  ) {
    const options = { clock: runtime.clock, onCommitted: (commit: Commit) => this.noteCommit(commit) };
    this.name = name;
    this.stores = logs.map((log) => new EventStore(log, streams?.[log.name] ?? [], options));
    this.publications = logs.map((log) => runtime.eventLog.publish(log));
    this.views = new Views(connection, viewsOf(module));
    this.checkpoints = new Checkpoints(connection);
    this.consumer = new Consumer({
      follow: (source, after, signal) => this.follow(source, after, signal),
      checkpoints: this.checkpoints,
      views: this.views,
      viewsVersion,
      beforeAdopting: () => this.refreshHeads(),
      lookout: lookoutIn(runtime.settings),
      logger,
    });
    this.site = new SiteCopy(runtime.games, async () =>
      this.views.definitions.includes(siteView)
        ? this.views.collection(siteView).findOne({ _id: SITE_ID })
        : null,
    );
    this.chores = new Chores(this.consumer, runtime.clock, logger, this.site);
  }

  static async open(runtime: Runtime, definition: ServiceDefinition): Promise<ServiceParts> {
    const { name } = definition;
    const logger = runtime.logger.child({ service: name });
    const connection = await connectWhenUp(runtime.settings, name, logger);
    const databaseOf = (log: LogName) =>
      log === name ? connection : connection.useDb(databaseName(runtime.settings, log));
    try {
      const logs = await Promise.all(
        logsOf(name).map((log) => CommitLog.open(log, databaseOf(log), lookoutIn(runtime.settings))),
      );
      return new ServiceParts(runtime, definition, logger, connection, logs);
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  ownLog(name: LogName): CommitLog | undefined {
    return this.logs.find((log) => log.name === name);
  }

  /** Of its first log. */
  get head(): number | null {
    return this.logs[0]?.head.position ?? null;
  }

  heads(): Heads {
    return Object.fromEntries(this.logs.map(({ name, head }) => [name, head.position]));
  }

  /** From memory alone. */
  status(): ServiceStatus {
    const { progress } = this.consumer;
    const problems = [
      ...this.publications.flatMap((publication) => publication.problem() ?? []),
      ...(progress.replaying ? [REBUILDING] : []),
      ...progress.problems(),
      ...this.chores.problems(),
    ];
    return {
      head: this.head,
      problems,
      sources: progress.sources(),
      failedGames: [...this.runtime.failedGames.values()],
    };
  }

  /** Asks MongoDB first. */
  async checkedStatus(): Promise<ServiceStatus> {
    const probe = this.logs.length > 0 ? this.refreshHeads() : this.checkpoints.read();
    const failures = await probe.then(
      () => [],
      (error) => [`Cannot reach MongoDB: ${messageOf(error)}`],
    );
    const status = this.status();
    return { ...status, problems: [...failures, ...status.problems] };
  }

  async close(): Promise<void> {
    await Promise.all(this.publications.map((publication) => publication.close()));
    await this.connection.close();
  }

  private refreshHeads(): Promise<unknown> {
    return Promise.all(this.logs.map((log) => log.refreshHead()));
  }

  private async *follow(source: LogName, after: number, signal: AbortSignal): AsyncGenerator<Batch, void> {
    const wanted = subscribedTypes(this.name, source);
    const own = this.ownLog(source);
    if (own) return yield* followStore(own, after, signal, wanted);

    // A broker that holds another installation's log of this service holds its other logs too.
    const verified = Promise.all(this.publications.map(({ verified }) => verified));
    await pTimeout(verified, { milliseconds: Infinity, signal });
    yield* this.runtime.eventLog.follow(source, after, signal, wanted);
  }

  private noteCommit({ position, cause, correlationId, events }: Commit): void {
    const types = events.map(({ type }) => type);
    for (const type of types) this.runtime.metrics.events.inc({ service: this.name, type });
    this.logger.debug({ correlationId, position, cause, events: types }, 'Committed');
  }
}

function lookoutIn({ KAFKA_BROKERS }: Settings): Lookout {
  return new Lookout(KAFKA_BROKERS.length > 0 ? 0 : LOOK_WHEN_ALONE_MS);
}

async function connectWhenUp(settings: Settings, service: Backend, logger: Logger): Promise<Connection> {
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
