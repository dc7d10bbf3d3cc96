import type { Socket } from 'node:net';
import { JsonSocket } from '@nestjs/microservices';

/**
 * Nest's TCP transport leaves Nagle's algorithm on, which holds a small call back for up to 40 ms. This socket
 * turns it off, and sends the messages of one turn of the event loop in one packet instead.
 */
export class PromptSocket extends JsonSocket {
  constructor(
    private readonly net: Socket,
    options?: ConstructorParameters<typeof JsonSocket>[1],
  ) {
    super(net, options);
    net.setNoDelay(true);
  }

  protected override handleSend(message: unknown, callback?: (error?: unknown) => void): void {
    if (!this.net.writableCorked) {
      this.net.cork();
      setImmediate(() => this.net.uncork());
    }
    super.handleSend(message, callback);
  }
}

/** A client that stopped reading while its writes were backed up could deadlock with its server. */
export class PromptClientSocket extends PromptSocket {
  constructor(net: Socket) {
    super(net, { pauseOnBackpressure: false });
  }
}
