import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Problem } from '../problems/problem.js';

const MAX_OPEN_DOWNLOADS = 32;
const MAX_DOWNLOAD_MS = 600_000;

/** A CSV file or an export goes on reading from the services long after its request has been answered. */
@Injectable()
export class Downloads {
  private readonly open = new Set<Readable>();

  send(
    reply: FastifyReply,
    { fileName, type }: { fileName: string; type: string },
    body: Readable,
  ): Readable {
    if (this.open.size >= MAX_OPEN_DOWNLOADS) {
      body.destroy();
      throw new Problem('unavailable', 'Too many downloads are running. Try again shortly.');
    }
    const deadline = setTimeout(() => reply.raw.destroy(), MAX_DOWNLOAD_MS).unref();
    this.open.add(body);
    body.once('close', () => {
      clearTimeout(deadline);
      this.open.delete(body);
    });
    reply.type(`${type}; charset=utf-8`).header('content-disposition', `attachment; filename="${fileName}"`);
    return body;
  }
}
