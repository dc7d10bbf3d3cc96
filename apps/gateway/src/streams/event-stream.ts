import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';

/** A reader with more than this still unsent is dropped, and must connect again. */
export const MAX_BACKLOG_BYTES = 1_024 * 1_024;
const RECONNECT_AFTER_MS = 1_000;

export function eventText(name: string, data: unknown, id?: string): string {
  return `${id === undefined ? '' : `id: ${id}\n`}event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
}

/** A connection that events are pushed down. */
export interface Stream {
  /** An event as `send` takes it. */
  frame(name: string, data: unknown): string;
  begin(reply: FastifyReply, opening: string): void;
  send(text: string): void;
  beat(): void;
  end(): void;
  onClose(listener: () => void): void;
}

/** One answer in Server-Sent Events. */
export class EventStream implements Stream {
  readonly frame = eventText;
  private readonly response: ServerResponse;
  private isStalled = false;
  private wake?: () => void;

  constructor(reply: FastifyReply) {
    this.response = reply.raw;
    this.response.on('drain', () => {
      this.isStalled = false;
      this.wake?.();
    });
    this.onClose(() => this.wake?.());
  }

  get isOver(): boolean {
    return this.response.writableEnded || this.response.destroyed;
  }

  onClose(listener: () => void): void {
    if (this.response.closed) listener();
    else this.response.once('close', listener);
  }

  /** Takes the answer over from Fastify, with the headers that it has gathered. Until now it could be a problem. */
  begin(reply: FastifyReply, opening: string): void {
    if (this.isOver) return;
    reply.headers({ 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' }).hijack();
    this.response.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
    if (reply.request.method === 'HEAD') this.end();
    this.send(`retry: ${RECONNECT_AFTER_MS}\n${opening}`);
  }

  send(text: string): void {
    if (this.isOver || !this.response.headersSent) return;
    if (this.response.writableLength > MAX_BACKLOG_BYTES) this.drop();
    else this.response.write(text);
  }

  /** Resolves once the reader has caught up, or is gone. */
  async drained(): Promise<void> {
    if (!this.isOver && this.response.writableNeedDrain)
      await new Promise<void>((resolve) => (this.wake = resolve));
  }

  /** Also drops a reader that has not caught up since the last heartbeat. */
  beat(): void {
    if (this.isStalled) return this.drop();
    this.send(': heartbeat\n\n');
    this.isStalled = this.response.writableNeedDrain;
  }

  end(): void {
    if (this.response.headersSent && !this.response.writableNeedDrain) this.response.end();
    else this.drop();
  }

  drop(): void {
    this.response.destroy();
  }
}
