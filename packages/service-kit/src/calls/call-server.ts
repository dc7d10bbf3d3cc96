import {
  type Answer,
  type Backend,
  type Envelope,
  type EventType,
  gameFailed,
  isRefusal,
  type Refusal,
  refuse,
} from '@duelog/contracts';
import { isDatabaseError, Overloaded } from '@duelog/event-store';
import { GameFailure } from '@duelog/game-kit/installed';
import { type MessageHandler, ServerTCP } from '@nestjs/microservices';
import { Keyring } from '../keyring.js';
import type { Runtime } from '../process/runtime.js';
import type { ServiceParts } from '../service/service-parts.js';
import { parseAddress, SettingsError } from '../settings/read-settings.js';
import { addressVariable } from '../settings/settings.schema.js';
import { PromptSocket } from './prompt-socket.js';

/** Calls that wait for a position are many and idle. Those that do work are bounded where they queue. */
const MAX_CALLS_PER_SOCKET = 10_000;

const CLOCK_LEEWAY_MS = 1_000;
/** These come while nobody plays, too. */
const ASKS_FOR_NO_GAME = /^system\.|\.keepTime$/;

/** Takes the gateway's calls: over Nest's TCP transport, and directly from a gateway in the same process. */
export class CallServer extends ServerTCP {
  private readonly handlers = new Map<string, MessageHandler>();
  private readonly service: Backend;
  private readonly secrets: Keyring;
  private readonly address: string | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly parts: ServiceParts,
  ) {
    const { settings } = runtime;
    const address = settings.DUELOG_LISTEN ?? settings[addressVariable(parts.name)][0];
    super({
      ...(address && parseAddress(address)),
      socketClass: PromptSocket,
      gracefulShutdown: true,
      maxConcurrentMessages: MAX_CALLS_PER_SOCKET,
    });
    this.service = parts.name;
    this.address = address;
    this.secrets = new Keyring(settings.DUELOG_SERVICE_SECRET);
  }

  override addHandler(pattern: string, handler: MessageHandler): void {
    this.handlers.set(pattern, handler);
    super.addHandler(pattern, (envelope?: Envelope) =>
      envelope && this.secrets.accepts(envelope.secret)
        ? this.answer(pattern, envelope)
        : Promise.resolve(
            refuse('unavailable', `The gateway and ${this.service} have different DUELOG_SERVICE_SECRETs.`),
          ),
    );
  }

  override listen(callback: (error?: unknown) => void): void {
    this.runtime.neighbours.set(this.service, (pattern, envelope) => this.answer(pattern, envelope));
    if (!this.address) return callback();
    const advice = `Set DUELOG_LISTEN or ${addressVariable(this.service)} to a free address.`;
    super.listen((error) =>
      callback(error && new SettingsError(`${this.service} cannot listen on ${this.address}. ${advice}`)),
    );
  }

  override async close(): Promise<void> {
    this.runtime.neighbours.delete(this.service);
    if (this.address) await super.close();
  }

  private async answer(
    pattern: string,
    { input, context, deadlineMs = Infinity }: Envelope,
  ): Promise<Answer<unknown>> {
    const handler = this.handlers.get(pattern);
    if (!handler) return refuse('unavailable', `${this.service} does not answer ${pattern}. Upgrade it.`);
    if (this.parts.consumer.progress.replaying && !pattern.startsWith('system.')) {
      return refuse('unavailable', `${this.service} is rebuilding its views. Try again shortly.`);
    }
    if (!ASKS_FOR_NO_GAME.test(pattern)) await this.parts.site.fresh();
    // A replica that wakes from a pause finds old commands in its socket, which later ones may have overruled.
    if (Date.now() > deadlineMs + CLOCK_LEEWAY_MS) {
      return refuse(
        'unavailable',
        `The command reached ${this.service} too late. If this persists, set the machines' clocks.`,
      );
    }
    const startedAtMs = performance.now();
    const effects = new Set<EventType>();
    let appended: true | undefined;
    const value: unknown = await handler(
      input,
      Object.assign({}, context, { cause: pattern, effects, onAppended: () => (appended = true) }),
    ).catch((error: unknown) => this.refusalFor(error, pattern, context.correlationId));
    const outcome = isRefusal(value) ? value.refused : 'ok';
    this.runtime.metrics.calls.observe({ call: pattern, outcome }, (performance.now() - startedAtMs) / 1_000);
    if (isRefusal(value)) return value;
    const types = effects.size > 0 ? [...effects] : undefined;
    return { value, heads: this.parts.heads(), position: this.parts.head ?? 0, types, appended };
  }

  private refusalFor(err: unknown, call: string, correlationId: string): Refusal {
    const { service, runtime } = this;
    if (err instanceof Overloaded) return refuse('unavailable', `${err.message} Try again shortly.`);
    if (err instanceof GameFailure) return gameFailed(err.game);
    if (isDatabaseError(err)) {
      runtime.logger.warn({ service, call, correlationId, err }, 'MongoDB failed a call');
      return refuse(
        'unavailable',
        `${service} cannot reach MongoDB. Try again, with the same Idempotency-Key.`,
      );
    }
    runtime.logger.error({ service, call, correlationId, err }, 'A call failed');
    return refuse(
      'internal',
      `Something went wrong in ${service}. Its log has the cause, under ${correlationId}.`,
    );
  }
}
