import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { type DuelogError, mayPass, unexpectedAnswer } from './problem.js';
import { Attempt, pause, pauseAfter } from './waiting.js';

/** The gateway sends a heartbeat every 15 seconds. Two that are missed mean a dead connection. */
const DEFAULT_SILENCE_MS = 35_000;

/** One of a stream's events. Checking `type` narrows `data`. */
export type EventOf<Events> = {
  [Type in keyof Events]: { type: Type; data: Events[Type]; id: string | undefined };
}[keyof Events];

export interface StreamOptions {
  /** Ends the iteration, without an error. */
  signal?: AbortSignal;
  /** Called at each connection, before its first event. The feed gives the id from which it goes on. */
  onOpen?: (lastEventId: string | undefined) => void;
  /** Called when a connection is lost or cannot be made, before the next try. */
  onDrop?: (error: DuelogError | undefined) => void;
  /** How long a connection may be silent before it is made again. Default: 35,000. */
  silenceMs?: number;
}

export interface StreamSource {
  open(lastEventId: string | undefined, signal: AbortSignal): Promise<Response>;
  lost(cause: unknown): never;
  lastEventId?: string;
}

/** Reconnects for as long as it is iterated, and throws only what trying again cannot mend. */
export async function* streamEvents<Events>(
  source: StreamSource,
  { signal, onOpen, onDrop, silenceMs = DEFAULT_SILENCE_MS }: StreamOptions,
): AsyncGenerator<EventOf<Events>, void> {
  let { lastEventId } = source;
  let failures = 0;
  while (!signal?.aborted) {
    const attempt = new Attempt(signal);
    let problem: DuelogError | undefined;
    try {
      const response = await attempt.within(silenceMs, () => source.open(lastEventId, attempt.signal));
      const { body, headers } = response;
      if (!body || !headers.get('content-type')?.startsWith('text/event-stream'))
        throw unexpectedAnswer(response);
      // A feed that is cut before its first event must not start from the end again.
      lastEventId ??= headers.get('last-event-id') ?? undefined;
      onOpen?.(lastEventId);
      failures = 0;
      const reader = body.pipeThrough(new TextDecoderStream()).getReader();
      const read = () => attempt.within(silenceMs, () => reader.read()).catch((cause) => source.lost(cause));
      for await (const { event, data, id } of messagesOf(read)) {
        if (signal?.aborted) return;
        lastEventId = id ?? lastEventId;
        yield { type: event, data: JSON.parse(data) as unknown, id } as EventOf<Events>;
      }
    } catch (error) {
      if (signal?.aborted) return;
      if (!mayPass(error)) throw error;
      problem = error;
    } finally {
      attempt.end();
    }
    onDrop?.(problem);
    await pause(pauseAfter(++failures, problem), signal);
  }
}

/** Reads only as the caller asks, so a slow caller holds the server back and nothing piles up here. */
async function* messagesOf(read: () => Promise<{ value?: string }>): AsyncGenerator<EventSourceMessage> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  for (let chunk = await read(); chunk.value !== undefined; chunk = await read()) {
    parser.feed(chunk.value);
    yield* messages.splice(0);
  }
}
