import { batched } from '@duelog/async';
import {
  type Backend,
  callTo,
  type Heads,
  isRefusal,
  type LogName,
  ownerOf,
  type ServiceStatus,
  systemCalls,
} from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { Problem } from '../problems/problem.js';
import { unreachable } from './replicas.js';
import { Services } from './services.js';

type StatusAndHeads = ServiceStatus & { heads: Heads };

/** How each service is doing right now. Those who ask at about the same time share a call. */
@Injectable()
export class Statuses {
  private readonly askers = new Map<Backend, (service: Backend) => Promise<StatusAndHeads>>();

  constructor(private readonly services: Services) {}

  of(service: Backend): Promise<StatusAndHeads> {
    const ask = this.askers.get(service) ?? batched((waiting) => this.askFor(waiting, service));
    this.askers.set(service, ask);
    return ask(service);
  }

  /** The last position of a log. Throws a 503 if its service does not answer. */
  async headOf(source: LogName): Promise<number> {
    const head = (await this.of(ownerOf(source))).heads[source];
    if (head === undefined) throw Problem.from(unreachable(ownerOf(source)));
    return head;
  }

  private async askFor(waiting: readonly unknown[], service: Backend): Promise<StatusAndHeads[]> {
    const answer = await this.services.call(callTo(service, systemCalls.status), null);
    const status = isRefusal(answer)
      ? { head: null, heads: {}, problems: [answer.detail], sources: [] }
      : { ...answer.value, heads: answer.heads };
    return waiting.map(() => status);
  }
}
