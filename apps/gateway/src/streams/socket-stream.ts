import type { FastifyReply } from 'fastify';
import pLimit from 'p-limit';
import { type WebSocket, WebSocketServer } from 'ws';
import { upgradeHeadOf } from '../http/upgrades.js';
import { invalidField } from '../problems/problem.js';
import { MAX_BACKLOG_BYTES, type Stream } from './event-stream.js';

const MAX_MESSAGE_BYTES = 4 * 1_024;
const MAX_WAITING_MESSAGES = 32;
const CLOSING_MS = 1_000;
const CLOSE_CODES = { goingAway: 1001, policy: 1008, failure: 1011 };

const server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: MAX_MESSAGE_BYTES });

/** A stream over a WebSocket. It answers its client's messages one at a time, in order. */
export class SocketStream implements Stream {
  private socket?: WebSocket;
  private isAnswering = true;
  private readonly inTurn = pLimit(1);
  private readonly head: Buffer;

  constructor(
    private readonly reply: FastifyReply,
    private readonly answer: (message: Buffer) => Promise<object>,
  ) {
    const head = upgradeHeadOf(reply.request.raw);
    if (!head) throw invalidField('Upgrade', 'Open this address as a WebSocket');
    this.head = head;
  }

  frame(type: string, data: unknown): string {
    return JSON.stringify({ type, data });
  }

  onClose(listener: () => void): void {
    const { socket } = this.reply.request.raw;
    if (socket.closed) listener();
    else socket.once('close', listener);
  }

  /** Until now the answer could be a problem. */
  begin(reply: FastifyReply, opening: string): void {
    const { raw } = reply.hijack().request;
    reply.raw.detachSocket(raw.socket);
    server.handleUpgrade(raw, raw.socket, this.head, (socket) => {
      this.socket = socket
        .on('message', (message: Buffer) => this.hear(message))
        .on('pong', () => (this.isAnswering = true))
        // The library has closed the socket, with the cause.
        .on('error', () => undefined);
      this.send(opening);
    });
  }

  send(text: string): void {
    if (!this.socket) return;
    if (this.socket.bufferedAmount > MAX_BACKLOG_BYTES) return this.socket.terminate();
    // A move's answer and its push then share one write.
    const { socket } = this.reply.request.raw;
    socket.cork();
    process.nextTick(() => socket.uncork());
    this.socket.send(text);
  }

  /** Also drops a client that has not answered the last heartbeat. */
  beat(): void {
    if (!this.socket) return;
    if (!this.isAnswering) return this.socket.terminate();
    this.isAnswering = false;
    this.socket.ping();
  }

  end(code = CLOSE_CODES.goingAway, reason?: string): void {
    this.inTurn.clearQueue();
    const drop = () => this.reply.request.raw.socket.destroy();
    if (!this.socket) return void drop();
    this.socket.removeAllListeners('message').close(code, reason);
    setTimeout(drop, CLOSING_MS).unref();
  }

  private hear(message: Buffer): void {
    if (this.inTurn.pendingCount >= MAX_WAITING_MESSAGES)
      return this.end(
        CLOSE_CODES.policy,
        `At most ${MAX_WAITING_MESSAGES} messages may wait for their answers.`,
      );
    this.inTurn(async () => this.send(JSON.stringify(await this.answer(message)))).catch(() =>
      this.end(CLOSE_CODES.failure),
    );
  }
}
