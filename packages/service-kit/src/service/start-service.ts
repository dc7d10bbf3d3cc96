import 'reflect-metadata';
import type { Backend, Event, EventType, LogName } from '@duelog/contracts';
import { Checkpoints, Consumer, type EventLog, Views } from '@duelog/event-log';
import { EventStore, type Stream } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { type DynamicModule, Inject, Module, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import mongoose, { type Connection } from 'mongoose';
import { CallServer } from '../calls/call-server.js';
import { nestLogger } from '../process/logger.js';
import { type Running, Runtime } from '../process/runtime.js';
import { Chores } from './chores.js';
import { Rebuilds, StoppedRebuilds } from './rebuilds.js';
import { ServiceParts } from './service-parts.js';
import { SystemController } from './system.controller.js';
import { ServiceTransport } from './transport.js';

export interface ServiceDefinition {
  /** Its name in the manifest. */
  name: Backend;
  /** Its providers can inject Runtime, Games, Connection, EventStore, Views, Consumer and Chores. */
  module: Type;
  /** The kinds of stream in each of its logs. */
  streams?: Partial<Record<LogName, readonly Stream<unknown, Event>[]>>;
  /** Raise it when a view changes: the next start then rebuilds them. */
  viewsVersion: number;
  /** Events that erase text which a player's row was made from. A replay that stops before one cannot have it. */
  erasingEvents?: readonly EventType[];
  /** A provider that the module exports, if the service has its own way to rebuild. */
  rebuilds?: Type<Rebuilds>;
  /** Such a service audits its own views too. Gives the differences from a replay, or undefined if they are not built yet. */
  auditViews?: (options: ViewsAudit) => Promise<string[] | undefined>;
}

export interface ViewsAudit {
  /** The service's database. */
  serving: Connection;
  /** An unused generation to replay into, which the caller drops afterwards. */
  scratch: number;
  eventLog: Pick<EventLog, 'follow'>;
  signal: AbortSignal;
}

const storeToken = (log: LogName) => `EventStore of ${log}`;

/** Injects the store of one of the service's logs. A plain `EventStore` is that of its first. */
export const InjectStore = (log: LogName) => Inject(storeToken(log));

@Module({ controllers: [SystemController] })
class ServiceModule {
  static around(definition: ServiceDefinition, runtime: Runtime, parts: ServiceParts): DynamicModule {
    const providers = [
      { provide: Runtime, useValue: runtime },
      { provide: Games, useValue: runtime.games },
      { provide: ServiceParts, useValue: parts },
      { provide: mongoose.Connection, useValue: parts.connection },
      { provide: Views, useValue: parts.views },
      { provide: Checkpoints, useValue: parts.checkpoints },
      { provide: Consumer, useValue: parts.consumer },
      { provide: Chores, useValue: parts.chores },
      ...parts.stores.slice(0, 1).map((store) => ({ provide: EventStore, useValue: store })),
      ...parts.stores.map((store) => ({ provide: storeToken(store.log.name), useValue: store })),
      definition.rebuilds
        ? { provide: Rebuilds, useExisting: definition.rebuilds }
        : { provide: Rebuilds, useValue: new StoppedRebuilds(definition.name, parts.consumer) },
    ];
    return {
      module: ServiceModule,
      global: true,
      imports: [definition.module],
      providers,
      exports: providers,
    };
  }
}

/** Runs one service as a Nest microservice, which takes events from the logs and calls from the gateway. */
export async function startService(runtime: Runtime, definition: ServiceDefinition): Promise<Running> {
  const { name } = definition;
  const parts = await ServiceParts.open(runtime, definition);
  const app = await NestFactory.createMicroservice(ServiceModule.around(definition, runtime, parts), {
    strategy: new ServiceTransport(parts, new CallServer(runtime, parts)),
    logger: nestLogger(runtime.logger),
    abortOnError: false,
  });

  async function close(): Promise<void> {
    runtime.healthChecks.delete(name);
    runtime.metrics.statuses.delete(name);
    await app.close();
    await parts.close();
  }

  try {
    await app.listen();
  } catch (error) {
    await close().catch(() => undefined);
    throw error;
  }
  parts.chores.start();
  runtime.healthChecks.set(name, async () => (await app.get(SystemController).status()).problems);
  runtime.metrics.statuses.set(name, () => parts.status());
  return { close };
}
