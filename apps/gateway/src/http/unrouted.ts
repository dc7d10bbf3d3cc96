import type { FastifyInstance, FastifyReply } from 'fastify';
import { sendProblem } from '../problems/problem.filter.js';
import { Problem } from '../problems/problem.js';
import { API_PREFIX } from '../routing/route.js';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];

const pathOf = (url: string) => url.split('?', 1)[0] ?? '';
const isOfApi = (path: string) => path === API_PREFIX || path.startsWith(`${API_PREFIX}/`);

/** The router refuses a stray %, but somebody who mistypes a page's address should get a page. */
export function mendPageAddress(url: string): string {
  if (!url.includes('%') || isOfApi(pathOf(url))) return url;
  try {
    decodeURIComponent(pathOf(url));
    return url;
  } catch {
    return url.replaceAll('%', '%25');
  }
}

/** Answers the requests that match no route: with a problem under /api, and with the front page elsewhere. */
export function answerUnrouted(fastify: FastifyInstance, sendFrontPage: (reply: FastifyReply) => void): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    if (!request.is404) return done();
    const path = pathOf(request.url);
    const isApi = isOfApi(path);
    const allowed = isApi
      ? METHODS.filter((method) => fastify.findRoute({ method, url: path }))
      : ['GET', 'HEAD'];

    if (!isApi && allowed.includes(request.method)) return sendFrontPage(reply);
    if (allowed.length === 0)
      return sendProblem(
        reply,
        new Problem('not_found', `No such route. ${API_PREFIX}/docs lists them all.`),
      );
    const allow = allowed.join(', ');
    const advice = isApi ? '' : ` The API is under ${API_PREFIX}.`;
    sendProblem(
      reply.header('allow', allow),
      new Problem('method_not_allowed', `This path takes ${allow}.${advice}`),
    );
  });
}
