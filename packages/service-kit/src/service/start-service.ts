import 'reflect-metadata';
import type { Event } from '@duelog/contracts';
import { Consumer, despiteAbandonedTransactions, EventLogStrategy, Views } from '@duelog/event-log';
import { EventStore } from '@duelog/event-store';
import { GameRegistry } from '@duelog/game-kit';
import { type DynamicModule, Module, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import mongoose from 'mongoose';
import { CallServer } from '../calls/call-server.js';
import { nestLogger } from '../process/logger.js';
import { type Running, Runtime } from '../process/runtime.js';
import { Chores } from './chores.js';
import { Rebuilds, StoppedRebuilds } from './rebuilds.js';
import { ServiceParts, type ServiceStorage } from './service-parts.js';
import { SystemController } from './system.controller.js';

export interface ServiceDefinition<Held extends Event> extends ServiceStorage<Held> {
  /** Its providers can inject Runtime, GameRegistry, Connection, EventStore, Views, Consumer and Chores. */
  module: Type;
  /** A provider that the module exports, if the service has its own way to rebuild. */
  rebuilds?: Type<Rebuilds>;
}

@Module({ controllers: [SystemController] })
class ServiceModule {
  static around(definition: ServiceDefinition<Event>, runtime: Runtime, parts: ServiceParts): DynamicModule {
    const providers = [
      { provide: Runtime, useValue: runtime },
      { provide: GameRegistry, useValue: runtime.games },
      { provide: ServiceParts, useValue: parts },
      { provide: mongoose.Connection, useValue: parts.connection },
      { provide: Views, useValue: parts.views },
      { provide: Consumer, useValue: parts.consumer },
      { provide: Chores, useValue: parts.chores },
      ...(parts.store ? [{ provide: EventStore, useValue: parts.store }] : []),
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

/** Runs one service as a Nest app with two transports: the event log, and the gateway's calls. */
export async function startService<Held extends Event>(
  runtime: Runtime,
  definition: ServiceDefinition<Held>,
): Promise<Running> {
  const { name } = definition;
  const parts = await ServiceParts.open(runtime, definition);
  const app = await NestFactory.create(
    ServiceModule.around(definition, runtime, parts),
    new FastifyAdapter(),
    {
      logger: nestLogger(runtime.logger),
      abortOnError: false,
    },
  );
  const events = app.connectMicroservice({ strategy: new EventLogStrategy(parts.consumer) });
  const calls = app.connectMicroservice({
    strategy: new CallServer(name, runtime, {
      position: () => parts.store?.log.head.position ?? 0,
      isReplaying: () => parts.consumer.replaying,
    }),
  });

  async function close(): Promise<void> {
    runtime.healthChecks.delete(name);
    runtime.metrics.statuses.delete(name);
    await calls.close();
    await parts.chores.stop();
    await app.close();
    await parts.close();
  }

  try {
    await app.init();
    // The process that this one replaces may have died holding the checkpoint.
    await despiteAbandonedTransactions(parts.connection, () => events.listen());
    await calls.listen();
  } catch (error) {
    await close().catch(() => undefined);
    throw error;
  }
  parts.chores.start();
  runtime.healthChecks.set(name, async () => (await app.get(SystemController).status()).problems);
  runtime.metrics.statuses.set(name, () => parts.status());
  return { close };
}
