import { type Answer, type Backend, BACKENDS, type Call, type CallContext } from '@duelog/contracts';
import { addressVariable, type Envelope, Runtime } from '@duelog/service-kit';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Replicas, unreachable } from './replicas.js';

export const CALL_TIMEOUT_MS = 4_000;

const OWN_BEHALF: CallContext = { actor: 'anonymous', correlationId: 'gateway' };

/** The way to the four services: over TCP where they have addresses, and otherwise within this process. */
@Injectable()
export class Backends implements OnApplicationShutdown {
  private readonly remote = new Map<Backend, Replicas>();

  constructor(private readonly runtime: Runtime) {
    const { settings } = runtime;
    for (const service of BACKENDS) {
      const addresses = settings[addressVariable(service)];
      if (addresses.length > 0)
        this.remote.set(service, new Replicas(service, addresses, settings.DUELOG_SERVICE_SECRET[0]));
    }
  }

  /** Never throws: a service that does not answer in time gives the refusal `unavailable`. */
  call<Input, Output>(
    call: Call<Input, Output>,
    input: Input,
    context = OWN_BEHALF,
  ): Promise<Answer<Output>> {
    const service = call.pattern.slice(0, call.pattern.indexOf('.')) as Backend;
    return this.callService(service, call, input, context);
  }

  /** For the system calls, which every service answers. */
  callService<Input, Output>(
    service: Backend,
    call: Call<Input, Output>,
    input: Input,
    context = OWN_BEHALF,
  ): Promise<Answer<Output>> {
    const envelope = { input, context, deadlineMs: call.chain && Date.now() + CALL_TIMEOUT_MS };
    const repeatable = !call.chain || context.request !== undefined;
    const answer =
      this.remote.get(service)?.send(call.pattern, envelope, { timeoutMs: CALL_TIMEOUT_MS, repeatable }) ??
      this.callNeighbour(service, call.pattern, envelope);
    return answer as Promise<Answer<Output>>;
  }

  onApplicationShutdown(): void {
    for (const replicas of this.remote.values()) replicas.close();
  }

  private callNeighbour(service: Backend, pattern: string, envelope: Envelope): Promise<Answer<unknown>> {
    const answer = this.runtime.neighbours.get(service);
    if (!answer) return Promise.resolve(unreachable(service));
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => resolve(unreachable(service)), CALL_TIMEOUT_MS);
      void answer(pattern, envelope)
        .then(resolve, reject)
        .finally(() => clearTimeout(deadline));
    });
  }
}
