import {
  type Call,
  type EventTypeIn,
  type LogName,
  type Recorded,
  type Refusal,
  requireSubscriptions,
} from '@duelog/contracts';
import {
  type AnyView,
  despiteAbandonedTransactions,
  type Handlers,
  type ReactionHandler,
  type ViewHandler,
} from '@duelog/event-log';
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
import {
  Ctx,
  type CustomTransportStrategy,
  EventPattern,
  type MessageHandler,
  MessagePattern,
  Payload,
  Server,
} from '@nestjs/microservices';
import { PATTERN_EXTRAS_METADATA } from '@nestjs/microservices/constants.js';
import type { Connection } from 'mongoose';
import { isObservable, lastValueFrom, type Observable, throwError } from 'rxjs';
import type { CallServer } from '../calls/call-server.js';
import type { ServiceParts } from './service-parts.js';

// How a service's controllers get their calls and events: the decorators, and the Nest transport that feeds them.

const VIEWS_METADATA = Symbol('views');

type Subscription = Pick<ReactionHandler, 'source' | 'types'> & Partial<Pick<ReactionHandler, 'keysOf'>>;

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

/**
 * Hands a service's `@Reaction` and `@View` methods to its consumer, and its `@Answers` methods to its call server.
 * Nest's own Kafka transport delivers one message at a time and knows nothing of checkpoints.
 */
export class ServiceTransport extends Server implements CustomTransportStrategy {
  override propagatesEventHandlerErrors = true;
  private readonly subscribers: Handlers = { reactions: [], views: [] };

  constructor(
    private readonly parts: ServiceParts,
    private readonly calls: CallServer,
  ) {
    super();
  }

  override addHandler(
    pattern: string,
    handler: MessageHandler,
    isEventHandler?: boolean,
    extras?: object,
  ): void {
    const handle = async (payload: unknown, context?: unknown): Promise<unknown> => {
      // A Nest handler that throws still resolves, to an Observable that fails.
      const result: unknown = await handler(payload, context);
      return isObservable(result) ? lastValueFrom(result, { defaultValue: undefined }) : result;
    };
    if (!isEventHandler) return this.calls.addHandler(pattern, handle);

    const { source, types, keysOf } = extras as Subscription;
    if (keysOf)
      this.subscribers.reactions.push({
        source,
        types,
        keysOf,
        react: (event) => this.parts.site.fresh().then(() => handle(event)),
      });
    else this.subscribers.views.push({ source, types, project: handle });
  }

  listen(callback: (error?: unknown) => void): void {
    this.consume().then(() => this.calls.listen(callback), callback);
  }

  async close(): Promise<void> {
    await this.calls.close();
    await this.parts.chores.stop();
    await this.parts.consumer.close();
  }

  on(): never {
    throw new Error('A service has no transport events.');
  }

  unwrap<Native>(): Native {
    return this.parts as Native;
  }

  private async consume(): Promise<void> {
    const { name, connection, consumer } = this.parts;
    requireSubscriptions(name, [...this.subscribers.reactions, ...this.subscribers.views]);
    // The process that this one replaces may have died holding the checkpoint.
    await despiteAbandonedTransactions(connection, () => consumer.start(this.subscribers));
  }
}
