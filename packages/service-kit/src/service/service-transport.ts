import { requireSubscriptions } from '@duelog/contracts';
import { despiteAbandonedTransactions, type Handlers } from '@duelog/event-log';
import { type CustomTransportStrategy, type MessageHandler, Server } from '@nestjs/microservices';
import { isObservable, lastValueFrom } from 'rxjs';
import type { CallServer } from '../calls/call-server.js';
import type { Subscription } from './handlers.js';
import type { ServiceParts } from './service-parts.js';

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
    if (keysOf) this.subscribers.reactions.push({ source, types, keysOf, react: handle });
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
