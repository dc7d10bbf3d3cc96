import { type CanActivate, type ExecutionContext, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost, Reflector } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../problems/problem.js';
import { ServedRoute } from '../routing/route.js';

const MAX_REQUESTS_IN_FLIGHT = 1_024;

/** Turns away at once what could only wait in line, and everything once shutdown has begun. */
@Injectable()
export class OverloadGuard implements CanActivate, OnModuleDestroy {
  private readonly inFlight = new Set<FastifyRequest>();
  private isStopping = false;

  constructor(
    private readonly reflector: Reflector,
    { httpAdapter }: HttpAdapterHost,
  ) {
    // A request counts until its work is done, even if its client has hung up.
    httpAdapter.getInstance<FastifyInstance>().addHook('onSend', (request, _reply, _payload, done) => {
      this.inFlight.delete(request);
      done();
    });
  }

  canActivate(context: ExecutionContext): boolean {
    const route = this.reflector.get(ServedRoute, context.getHandler());
    if (this.isStopping)
      throw new Problem('unavailable', 'This gateway is shutting down. Try again shortly.');
    if (route.vital) return true;
    if (this.inFlight.size >= MAX_REQUESTS_IN_FLIGHT)
      throw new Problem('unavailable', 'The gateway is overloaded. Try again shortly.');
    // Streams stay open for hours, and have bounds of their own.
    if (route.kind !== 'stream') this.inFlight.add(context.switchToHttp().getRequest());
    return true;
  }

  onModuleDestroy(): void {
    this.isStopping = true;
  }
}
