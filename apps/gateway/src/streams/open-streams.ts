import { repeat } from '@duelog/async';
import { Runtime } from '@duelog/service-kit';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Gauge } from 'prom-client';
import { Problem } from '../problems/problem.js';
import { EventStream, type Stream } from './event-stream.js';

export const HEARTBEAT_MS = 15_000;
const MAX_OPEN_STREAMS = 20_000;

/** Every event stream of this gateway: their number, their one heartbeat and their end at shutdown. */
@Injectable()
export class OpenStreams implements OnModuleDestroy {
  private readonly streams = new Set<Stream>();
  private readonly stopping = new AbortController();
  private readonly gauge: Gauge;

  constructor({ clock, metrics }: Runtime) {
    void repeat(clock, HEARTBEAT_MS, this.stopping.signal, () =>
      this.streams.forEach((stream) => stream.beat()),
    );
    this.gauge = new Gauge({
      name: 'duelog_open_streams',
      help: 'Event streams that this gateway holds',
      registers: [metrics.registry],
      collect: () => this.gauge.set(this.streams.size),
    });
  }

  /** Answers with Server-Sent Events. */
  add(reply: FastifyReply): EventStream {
    // An answer that is pipelined behind another never hears that its connection has closed.
    if (!reply.raw.socket) throw new Problem('invalid_request', 'Open a stream on a connection of its own.');
    return this.hold(new EventStream(reply));
  }

  hold<Held extends Stream>(stream: Held): Held {
    if (this.stopping.signal.aborted || this.streams.size >= MAX_OPEN_STREAMS)
      throw new Problem('unavailable', 'This gateway takes no more streams. Try again shortly.');
    this.streams.add(stream);
    stream.onClose(() => this.streams.delete(stream));
    return stream;
  }

  onModuleDestroy(): void {
    this.stopping.abort();
    for (const stream of this.streams) stream.end();
  }
}
