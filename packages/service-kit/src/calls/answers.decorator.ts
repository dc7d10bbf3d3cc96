import type { Call, Refusal } from '@duelog/contracts';
import { RethrowFilter } from '@duelog/event-log';
import type { Origin } from '@duelog/event-store';
import { applyDecorators, UseFilters } from '@nestjs/common';
import { Ctx, MessagePattern, Payload, Transport } from '@nestjs/microservices';

export type InputOf<Asked> = Asked extends Call<infer Input, unknown> ? Input : never;

type Handler<Input, Output> = (input: Input, origin: Origin) => Output | Refusal | Promise<Output | Refusal>;

/** Marks the controller's method that answers a call, and checks its signature against the contract. */
export function Answers<Input, Output>(call: Call<Input, Output>) {
  return <Method extends Handler<Input, Output>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    Payload()(target, key, 0);
    Ctx()(target, key, 1);
    applyDecorators(MessagePattern(call.pattern, Transport.TCP), UseFilters(new RethrowFilter()))(
      target,
      key,
      descriptor,
    );
  };
}
