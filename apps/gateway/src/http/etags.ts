import { hash } from 'node:crypto';
import type { FastifyInstance, onSendHookHandler } from 'fastify';

/** A cache may keep such an answer, but must ask each time whether it still holds. */
const tagAnswer: onSendHookHandler = (request, reply, payload, done) => {
  if (reply.statusCode !== 200 || typeof payload !== 'string') return done();
  const tag = `"${hash('sha1', payload, 'base64url')}"`;
  reply.header('etag', tag).header('cache-control', 'no-cache');
  const held = request.headers['if-none-match'];
  // It may be one of a list, and a proxy that compresses marks it as weak.
  if (held !== '*' && !held?.includes(tag)) return done();
  reply.status(304);
  done(null, '');
};

export function addEtags(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if ((route.config as { etag?: boolean } | undefined)?.etag)
      route.onSend = [tagAnswer, ...[route.onSend ?? []].flat()];
  });
}
