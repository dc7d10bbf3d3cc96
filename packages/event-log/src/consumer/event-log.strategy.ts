import type { EventTypeIn, Recorded, Source } from '@duelog/contracts';
import { applyDecorators, UseFilters } from '@nestjs/common';
import { Ctx, type CustomTransportStrategy, EventPattern, Payload, Server } from '@nestjs/microservices';
import { PATTERN_EXTRAS_METADATA } from '@nestjs/microservices/constants.js';
import type { Consumer } from './consumer.js';
import type { Handlers, ReactionHandler, ViewHandler } from './handlers.js';
import { outcomeOf, RethrowFilter } from './rethrow.filter.js';

const EVENT_LOG = Symbol('event log');

type Subscription = Pick<ReactionHandler, 'source' | 'types'> & Partial<Pick<ReactionHandler, 'keysOf'>>;

/** Marks a controller's method as a reaction: `(event) => Promise`. See `ReactionHandler`. */
export function Reaction<Log extends Source, const Type extends EventTypeIn<Log>>(
  source: Log,
  types: readonly Type[],
  keysOf: (event: Recorded<Type>) => readonly (string | null)[],
): MethodDecorator {
  return subscribe({ source, types, keysOf: keysOf as ReactionHandler['keysOf'] });
}

/** Marks a controller's method as a view: `(events, batch) => void | Promise`. See `ViewHandler`. */
export function View<Log extends Source>(source: Log, types: readonly EventTypeIn<Log>[]): MethodDecorator {
  return subscribe({ source, types });
}

function subscribe(subscription: Subscription): MethodDecorator {
  return (target, key, descriptor) => {
    Payload()(target, key, 0);
    Ctx()(target, key, 1);
    // A pattern of its own keeps Nest from chaining this handler to others of the same events.
    const pattern = `${target.constructor.name}.${String(key)}`;
    applyDecorators(EventPattern<string>(pattern, EVENT_LOG, subscription), UseFilters(new RethrowFilter()))(
      target,
      key,
      descriptor,
    );
  };
}

/** The `@View` methods of a controller, for a replay that runs without a Nest app. */
export function viewHandlersOf(controller: object): ViewHandler[] {
  const methods = controller as Record<string, ViewHandler['project']>;
  return Object.getOwnPropertyNames(Object.getPrototypeOf(controller)).flatMap((name) => {
    const method = methods[name]!;
    const { source, types, keysOf } = (Reflect.getMetadata(PATTERN_EXTRAS_METADATA, method) ??
      {}) as Partial<Subscription>;
    return source && types && !keysOf
      ? { source, types, project: async (events, batch) => method.call(controller, events, batch) }
      : [];
  });
}

/**
 * The transport that feeds `@Reaction` and `@View` methods. Nest's own Kafka transport delivers one message
 * at a time and knows nothing of checkpoints.
 */
export class EventLogStrategy extends Server implements CustomTransportStrategy {
  override transportId = EVENT_LOG;
  override propagatesEventHandlerErrors = true;

  constructor(private readonly consumer: Consumer) {
    super();
  }

  listen(callback: (error?: unknown) => void): void {
    this.consumer.start(this.handlers()).then(() => callback(), callback);
  }

  close(): Promise<void> {
    return this.consumer.close();
  }

  on(): never {
    throw new Error('The event log has no transport events.');
  }

  unwrap<Native>(): Native {
    return this.consumer as Native;
  }

  private handlers(): Handlers {
    const handlers: Handlers = { reactions: [], views: [] };
    for (const handle of this.getHandlers().values()) {
      const { source, types, keysOf } = handle.extras as Subscription;
      if (keysOf)
        handlers.reactions.push({ source, types, keysOf, react: (event) => outcomeOf(handle(event)) });
      else
        handlers.views.push({ source, types, project: (events, batch) => outcomeOf(handle(events, batch)) });
    }
    return handlers;
  }
}
