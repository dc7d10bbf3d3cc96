import { type CanActivate, type ExecutionContext, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyReply } from 'fastify';
import { Problem } from '../problems/problem.js';
import { ServedRoute } from '../routing/serves.decorator.js';

export const MAX_REQUESTS_IN_FLIGHT = 1_024;

/** Turns away at once what could only wait in line, and everything once shutdown has begun. */
@Injectable()
export class OverloadGuard implements CanActivate, OnModuleDestroy {
  private inFlight = 0;
  private isStopping = false;
  private readonly release = () => void (this.inFlight -= 1);

  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const route = this.reflector.get(ServedRoute, context.getHandler());
    const { raw } = context.switchToHttp().getResponse<FastifyReply>();
    if (this.isStopping)
      throw new Problem('unavailable', 'This gateway is shutting down. Try again shortly.');
    if (route.vital) return true;
    if (this.inFlight >= MAX_REQUESTS_IN_FLIGHT)
      throw new Problem('unavailable', 'The gateway is overloaded. Try again shortly.');
    // Streams stay open for hours, and have bounds of their own.
    if (route.kind !== 'stream' && !raw.closed) {
      this.inFlight += 1;
      raw.once('close', this.release);
    }
    return true;
  }

  onModuleDestroy(): void {
    this.isStopping = true;
  }
}
