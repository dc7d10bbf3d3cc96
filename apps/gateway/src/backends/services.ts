import { type Answer, type Call, type CallContext, isRefusal } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { Problem } from '../problems/problem.js';
import type { ApiRequest } from '../routing/api-request.js';
import { Backends } from './backends.js';
import { ChainFollower } from './chain-follower.js';

export function orProblem<Output>(answer: Answer<Output>): { value: Output; position: number } {
  if (isRefusal(answer)) throw Problem.from(answer);
  return answer;
}

/** The services as controllers use them: a refusal is thrown as a problem, and a command is seen through. */
@Injectable()
export class Services {
  constructor(
    private readonly backends: Backends,
    private readonly follower: ChainFollower,
  ) {}

  async ask<Input, Output>(
    call: Call<Input, Output>,
    input: NoInfer<Input>,
    request?: { context: CallContext },
  ): Promise<Output> {
    return orProblem(await this.backends.call(call, input, request?.context)).value;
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
  ): Promise<{ value: Output; settled: Promise<boolean> }> {
    const { value, position } = orProblem(await this.backends.call(call, input, request.context));
    request.markStored();
    return { value, settled: this.settle(call, position, request) };
  }

  private async settle(
    { chain = [] }: Pick<Call<unknown, unknown>, 'chain'>,
    position: number,
    request: ApiRequest,
  ) {
    const { respondsAsync } = request;
    if (respondsAsync) request.reply.header('preference-applied', 'respond-async');
    const settled = !respondsAsync && (await this.follower.settle(chain, position));
    if (!settled) request.markAccepted();
    return settled;
  }
}
