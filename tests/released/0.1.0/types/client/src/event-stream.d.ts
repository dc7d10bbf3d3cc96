import { type DuelogError } from './problem.js';
/** One of a stream's events. Checking `type` narrows `data`. */
export type EventOf<Events> = {
    [Type in keyof Events]: {
        type: Type;
        data: Events[Type];
        id: string | undefined;
    };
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
export declare function streamEvents<Events>(source: StreamSource, { signal, onOpen, onDrop, silenceMs }: StreamOptions): AsyncGenerator<EventOf<Events>, void>;
