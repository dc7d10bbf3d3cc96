import type { Call, EventTypeIn, LogName, Recorded, Refusal } from '@duelog/contracts';
import type { AnyView, ReactionHandler, ViewHandler } from '@duelog/event-log';
import type { Origin } from '@duelog/event-store';
import {
  applyDecorators,
  Catch,
  Controller,
  type RpcExceptionFilter,
  type Type,
  UseFilters,
} from '@nestjs/common';
import { MODULE_METADATA } from '@nestjs/common/constants.js';
import { Ctx, EventPattern, MessagePattern, Payload } from '@nestjs/microservices';
import { PATTERN_EXTRAS_METADATA } from '@nestjs/microservices/constants.js';
import type { Connection } from 'mongoose';
import { type Observable, throwError } from 'rxjs';

// The decorators by which a controller takes calls and events.

const VIEWS_METADATA = Symbol('views');

export type Subscription = Pick<ReactionHandler, 'source' | 'types'> &
  Partial<Pick<ReactionHandler, 'keysOf'>>;

type CallHandler<Input, Output> = (
  input: Input,
  origin: Origin,
) => Output | Refusal | Promise<Output | Refusal>;

/** Marks the method that answers a call, and checks its signature against the contract. */
export function Answers<Input, Output>(call: Call<Input, Output>) {
  return <Method extends CallHandler<Input, Output>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => handler(MessagePattern(call.pattern))(target, key, descriptor) as void;
}

/** Marks a method as a reaction: `(event) => Promise`. See `ReactionHandler`. */
export function Reaction<Log extends LogName, const Type extends EventTypeIn<Log>>(
  source: Log,
  types: readonly Type[],
  keysOf: (event: Recorded<Type>) => readonly (string | null)[],
): MethodDecorator {
  return subscribe({ source, types, keysOf: keysOf as ReactionHandler['keysOf'] });
}

/** Marks a method as a view's handler: `(events, batch) => void | Promise`. See `ViewHandler`. */
export function View<Log extends LogName>(source: Log, types: readonly EventTypeIn<Log>[]): MethodDecorator {
  return subscribe({ source, types });
}

/**
 * Marks the controller whose `@View` methods fill these views. The audit replays it without Nest, so unless the
 * service audits itself, it may inject nothing but its database's `Connection`.
 */
export function Projects(...views: AnyView[]): ClassDecorator {
  return applyDecorators(Controller(), Reflect.metadata(VIEWS_METADATA, views));
}

export function viewsOf(module: Type): AnyView[] {
  return projectionsIn(module).flatMap(
    (projection) => Reflect.getMetadata(VIEWS_METADATA, projection) as AnyView[],
  );
}

/** The `@View` methods of a module, for a replay that runs without a Nest app. `database` is only read. */
export function viewHandlersOf(module: Type, database: Connection): ViewHandler[] {
  return projectionsIn(module).flatMap((Projection) => {
    const methods = new Projection(database) as Record<string, ViewHandler['project']>;
    return Object.getOwnPropertyNames(Projection.prototype).flatMap((name) => {
      const subscription = Reflect.getMetadata(PATTERN_EXTRAS_METADATA, methods[name]!) as
        Partial<Subscription> | undefined;
      const { source, types, keysOf } = subscription ?? {};
      return source && types && !keysOf
        ? { source, types, project: async (events, batch) => methods[name]!(events, batch) }
        : [];
    });
  });
}

function projectionsIn(module: Type): Type[] {
  const controllers = Reflect.getMetadata(MODULE_METADATA.CONTROLLERS, module) as Type[];
  return controllers.filter((controller) => Reflect.hasMetadata(VIEWS_METADATA, controller));
}

function subscribe(subscription: Subscription): MethodDecorator {
  // A pattern of its own keeps Nest from chaining this handler to others of the same events.
  return (target, key, descriptor) =>
    handler(EventPattern<string>(`${target.constructor.name}.${String(key)}`, subscription))(
      target,
      key,
      descriptor,
    );
}

function handler(pattern: MethodDecorator): MethodDecorator {
  return (target, key, descriptor) => {
    Payload()(target, key, 0);
    Ctx()(target, key, 1);
    applyDecorators(pattern, UseFilters(new RethrowFilter()))(target, key, descriptor);
  };
}

/** Nest's default filter logs a handler's error and hides it. A transport that retries needs the error itself. */
@Catch()
class RethrowFilter implements RpcExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}
