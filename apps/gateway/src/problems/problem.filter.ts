import { Runtime } from '@duelog/service-kit';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { notJson } from '../routing/api-request.js';
import { Problem } from './problem.js';

const DEFAULT_RETRY_AFTER_SECONDS = 1;

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  const { status, particulars } = problem;
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503)
    reply.header('retry-after', particulars.retryAfterSeconds ?? DEFAULT_RETRY_AFTER_SECONDS);
  reply.status(status).type('application/problem+json').send(problem.toBody());
}

/** Turns whatever a request throws into an RFC 9457 problem. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly runtime: Runtime) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    const reply = http.getResponse<FastifyReply>();
    const problem = error instanceof Problem ? error : this.explain(error, http.getRequest());
    if (reply.raw.headersSent) reply.raw.destroy();
    else sendProblem(reply, problem);
  }

  private explain(err: unknown, request: FastifyRequest): Problem {
    const status = statusOf(err);
    if (status === 404) return new Problem('not_found', 'Nothing is here.');
    if (status === 413)
      return new Problem(
        'payload_too_large',
        `This route takes at most ${request.routeOptions.bodyLimit} bytes.`,
      );
    if (status === 415) return notJson();
    if (status < 500 && err instanceof Error) return new Problem('invalid_request', err.message);
    this.runtime.logger.error({ service: 'gateway', correlationId: request.id, err }, 'A request failed');
    return new Problem(
      'internal',
      `Something went wrong. The gateway's log has the cause, under ${request.id}.`,
    );
  }
}

/** Nest and Fastify each have their own way to blame the request. */
function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
}
