import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { SettingsError } from '@duelog/service-kit';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { API_PREFIX } from '../routing/route.js';

const EMBED_POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');
const PAGE_POLICY = `${EMBED_POLICY}; frame-ancestors 'none'`;

/** The only pages that another site may frame. They are read-only, and lead to no other page. */
const EMBED = /^\/embed\/(leaderboards|tournaments)\/[\w-]+\/?(\?|$)/;

/** Vite names these by their content, so a copy never goes stale. */
const HASHED_ASSET = /^assets[\\/].*-[\w-]{8,}\.\w+/;

/** Serves the web client's files, if there are any. Gives the way to send the front page. */
export async function serveWebClient(
  fastify: FastifyInstance,
  folder: string | undefined,
): Promise<(reply: FastifyReply) => void> {
  if (folder === undefined) return sendSignpost;
  const root = resolve(folder);
  if (!existsSync(join(root, 'index.html')))
    throw new SettingsError(`DUELOG_WEB_DIR must be a folder with an index.html, and ${root} is not.`);

  await fastify.register(fastifyStatic, {
    root,
    wildcard: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, file) {
      const isHashed = HASHED_ASSET.test(relative(root, file));
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      reply.header('content-security-policy', EMBED.test(reply.request.url) ? EMBED_POLICY : PAGE_POLICY);
      reply.header('referrer-policy', 'no-referrer');
    },
  });
  return (reply) => void reply.sendFile('index.html');
}

function sendSignpost(reply: FastifyReply): void {
  reply
    .status(reply.request.url.split('?', 1)[0] === '/' ? 200 : 404)
    .type('text/plain; charset=utf-8')
    .send(`This is Duelog. Its API is described at ${API_PREFIX}/docs.\n`);
}
