import { type EventEmitter, once } from 'node:events';

/** The first argument of an emitter's next event. A timeout names what did not come. */
export async function nextEvent<Value>(emitter: EventEmitter, name: string, what: string, timeoutMs: number) {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    return (await once(emitter, name, { signal }))[0] as Value;
  } catch (error) {
    throw signal.aborted ? new Error(`Gave up after ${timeoutMs / 1_000} s of waiting for ${what}.`) : error;
  }
}
