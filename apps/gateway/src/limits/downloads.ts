import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { holdsKey } from '../callers/caller.js';
import { Problem } from '../problems/problem.js';
import type { ApiRequest } from '../routing/api-request.js';
import { addressOf } from './rate-limits.js';

const MAX_OPEN_DOWNLOADS = 64;
export const MAX_DOWNLOADS_PER_CALLER = 8;
const MAX_DOWNLOAD_MS = 600_000;

/** A CSV file or an export goes on reading from the services long after its request has been answered. */
@Injectable()
export class Downloads {
  private readonly owners = new Map<Readable, string>();

  send({ http, reply, caller }: ApiRequest, file: { name: string; type: string }, body: Readable): Readable {
    const owner = caller.kind === 'player' ? caller.playerId : addressOf(http);
    const own = [...this.owners.values()].filter((other) => other === owner).length;
    if (this.owners.size >= MAX_OPEN_DOWNLOADS || (own >= MAX_DOWNLOADS_PER_CALLER && !holdsKey(caller))) {
      body.destroy();
      throw new Problem('unavailable', 'Too many downloads are running. Try again shortly.');
    }
    const deadline = setTimeout(() => reply.raw.destroy(), MAX_DOWNLOAD_MS).unref();
    this.owners.set(body, owner);
    // Also after a HEAD, for which Fastify would read the whole body and throw it away.
    reply.raw.once('close', () => body.destroy());
    body.once('close', () => {
      clearTimeout(deadline);
      this.owners.delete(body);
    });
    reply
      .type(`${file.type}; charset=utf-8`)
      .header('content-disposition', `attachment; filename="${file.name}"`);
    return body;
  }
}
