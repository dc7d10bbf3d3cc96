import {
  type Answer,
  type Answered,
  type Backend,
  BACKENDS,
  type Call,
  type CallContext,
  callTo,
  type Envelope,
  type EventType,
  type Heads,
  isRefusal,
  logsOf,
  MANIFEST,
  type Refusal,
  refuse,
  systemCalls,
  typesIn,
} from '@duelog/contracts';
import { addressVariable, Runtime } from '@duelog/service-kit';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Problem } from '../problems/problem.js';
import type { ApiRequest } from '../routing/api-request.js';
import { Effects, within } from './effects.js';
import { Replicas, unreachable } from './replicas.js';

export const CALL_TIMEOUT_MS = 4_000;

const OWN_BEHALF: CallContext = { actor: 'anonymous', correlationId: 'gateway' };

/** The way to the other services: over TCP where they have addresses, and otherwise within this process. */
@Injectable()
export class Services implements OnApplicationShutdown {
  readonly effects = new Effects((service, wait) => this.call(callTo(service, systemCalls.reached), wait));
  private readonly remote = new Map<Backend, Replicas>();

  constructor(private readonly runtime: Runtime) {
    const { settings } = runtime;
    for (const service of BACKENDS) {
      const addresses = settings[addressVariable(service)];
      if (addresses.length > 0)
        this.remote.set(service, new Replicas(service, addresses, settings.DUELOG_SERVICE_SECRET[0]));
    }
  }

  /** False for an add-on that this deployment leaves out: the other services have addresses, and it has none. */
  isDeployed(service: Backend): boolean {
    const isKnown = this.remote.has(service) || this.runtime.neighbours.has(service);
    return isKnown || this.remote.size === 0 || !MANIFEST[service].addOn;
  }

  /** Throws a refusal as a problem. */
  async ask<Input, Output>(
    call: Call<Input, Output>,
    input: NoInfer<Input>,
    request?: { context: CallContext },
  ): Promise<Output> {
    return orProblem(await this.call(call, input, request?.context)).value;
  }

  /** Stores a command and waits for its effects to show everywhere. If they do not, the answer is a 202. */
  async command<Input, Output>(
    call: Call<Input, Output>,
    input: NoInfer<Input>,
    request: ApiRequest,
  ): Promise<Output> {
    const { value, settled } = await this.store(call, input, request);
    await settled;
    return value;
  }

  /** `command` in two steps, for a route that has work to do during the wait. */
  async store<Input, Output>(
    call: Call<Input, Output>,
    input: NoInfer<Input>,
    request: ApiRequest,
  ): Promise<{ value: Output; heads: Heads; appended?: true; settled: Promise<boolean> }> {
    const { value, heads, types, appended } = orProblem(await this.call(call, input, request.context));
    request.markStored();
    // A command that names no event may have found its work done by any.
    return {
      value,
      heads,
      appended,
      settled: this.settle(types ?? logsOf(serviceOf(call)).flatMap(typesIn), heads, request),
    };
  }

  /** Never throws: a service that does not answer in time gives the refusal `unavailable`. */
  async call<Input, Output>(
    call: Call<Input, Output>,
    input: NoInfer<Input>,
    context = OWN_BEHALF,
  ): Promise<(Answered<Output> & { heads: Heads }) | Refusal> {
    const service = serviceOf(call);
    if (!this.isDeployed(service))
      return refuse(
        'unavailable',
        `This Duelog runs no ${service} service. Start one, and set ${addressVariable(service)}.`,
      );
    const envelope = {
      input,
      context,
      deadlineMs: call.isCommand ? Date.now() + CALL_TIMEOUT_MS : undefined,
    };
    const repeatable = !call.isCommand || context.request !== undefined;
    const answer = (await (this.remote
      .get(service)
      ?.send(call.pattern, envelope, { timeoutMs: CALL_TIMEOUT_MS, repeatable }) ??
      this.callNeighbour(service, call.pattern, envelope))) as Answer<Output>;
    if (isRefusal(answer)) return answer;
    answer.heads ??= { [service]: answer.position };
    return answer as Answered<Output> & { heads: Heads };
  }

  onApplicationShutdown(): void {
    for (const replicas of this.remote.values()) replicas.close();
  }

  private async callNeighbour(
    service: Backend,
    pattern: string,
    envelope: Envelope,
  ): Promise<Answer<unknown>> {
    const answering = this.runtime.neighbours.get(service)?.(pattern, envelope);
    return (answering && (await within(CALL_TIMEOUT_MS, answering, undefined))) ?? unreachable(service);
  }

  private async settle(types: EventType[], heads: Heads, request: ApiRequest): Promise<boolean> {
    const { respondsAsync } = request;
    if (respondsAsync) request.reply.header('preference-applied', 'respond-async');
    const settled = !respondsAsync && (await this.effects.settle(types, heads));
    if (!settled) request.markAccepted();
    return settled;
  }
}

function serviceOf({ service, pattern }: Pick<Call<unknown, unknown>, 'service' | 'pattern'>): Backend {
  return service ?? (pattern.slice(0, pattern.indexOf('.')) as Backend);
}

function orProblem<Given extends object>(answer: Given | Refusal): Given {
  if (isRefusal(answer)) throw Problem.from(answer);
  return answer;
}
