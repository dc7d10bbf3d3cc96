import type { LogName, Recorded } from '@duelog/contracts';
import type { ViewBatch } from './view-batch.js';

/** Does something because of an event. It may run twice, and late, so it must be harmless when it does. */
export interface ReactionHandler {
  source: LogName;
  types: readonly string[];
  /** Reactions that share a key run in the log's order. The others run at once, and share their appends. */
  keysOf(event: Recorded): readonly (string | null)[];
  react(event: Recorded): Promise<unknown>;
}

/** Turns a batch's events into writes. It reads no clock, and changes nothing but through the batch. */
export interface ViewHandler {
  source: LogName;
  types: readonly string[];
  project(events: Recorded[], batch: ViewBatch): Promise<unknown>;
}

export interface Handlers {
  reactions: ReactionHandler[];
  views: ViewHandler[];
}

/** Resolves once every reaction has finished, and throws the first failure if there was one. */
export async function runReactions(reactions: ReactionHandler[], events: Recorded[]): Promise<void> {
  const lastByKey = new Map<string, Promise<unknown>>();
  const started: Promise<unknown>[] = [];
  for (const event of events) {
    for (const reaction of reactions.filter(({ types }) => types.includes(event.type))) {
      const keys = reaction.keysOf(event).filter((key) => key !== null);
      const earlier = keys.flatMap((key) => lastByKey.get(key) ?? []);
      const run = Promise.all(earlier).then(() => reaction.react(event));
      for (const key of keys) lastByKey.set(key, run);
      started.push(run);
    }
  }
  for (const result of await Promise.allSettled(started))
    if (result.status === 'rejected') throw result.reason;
}

export async function runViews(views: ViewHandler[], events: Recorded[], batch: ViewBatch): Promise<void> {
  for (const view of views) {
    const wanted = events.filter(({ type }) => view.types.includes(type));
    if (wanted.length > 0) await view.project(wanted, batch);
  }
}

export function handlersOf(source: LogName, { reactions, views }: Handlers): Handlers {
  const isOwn = (handler: { source: LogName }) => handler.source === source;
  return { reactions: reactions.filter(isOwn), views: views.filter(isOwn) };
}
