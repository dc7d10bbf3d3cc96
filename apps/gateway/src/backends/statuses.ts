import { type Backend, isRefusal, type ServiceStatus, type Source, systemCalls } from '@duelog/contracts';
import { batched } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import { Problem } from '../problems/problem.js';
import { Backends } from './backends.js';
import { unreachable } from './replicas.js';

/** How each service is doing right now. Those who ask at about the same time share a call. */
@Injectable()
export class Statuses {
  private readonly askers = new Map<Backend, (service: Backend) => Promise<ServiceStatus>>();

  constructor(private readonly backends: Backends) {}

  of(service: Backend): Promise<ServiceStatus> {
    const ask = this.askers.get(service) ?? batched((waiting) => this.askFor(waiting, service));
    this.askers.set(service, ask);
    return ask(service);
  }

  /** The last position of a log. Throws a 503 if its service does not answer. */
  async headOf(source: Source): Promise<number> {
    const { head } = await this.of(source);
    if (head === null) throw Problem.from(unreachable(source));
    return head;
  }

  private async askFor(waiting: readonly unknown[], service: Backend): Promise<ServiceStatus[]> {
    const answer = await this.backends.callService(service, systemCalls.status, null);
    const status = isRefusal(answer) ? { head: null, problems: [answer.detail], sources: [] } : answer.value;
    return waiting.map(() => status);
  }
}
