import type { Operations, ROUTES } from './api.generated.js';
import type { Patience } from './transport.js';
export type Operation = keyof Operations;
/** The path's parameters, the query and the body of an operation, as one object. */
export type Input<Name extends Operation> = Operations[Name]['input'];
export type Answer<Name extends Operation> = Operations[Name]['answer'];
export type PagedOperation = {
    [Name in Operation]: Answer<Name> extends {
        nextCursor: string | null;
    } ? Name : never;
}[Operation];
export type Item<Name extends PagedOperation> = Answer<Name>['items'][number];
export type CsvOperation = {
    [Name in Operation]: (typeof ROUTES)[Name] extends {
        csv: true;
    } ? Name : never;
}[Operation];
export interface CallOptions extends Patience {
    signal?: AbortSignal;
    /** Default: a random one for each call, which its retries share. */
    idempotencyKey?: string;
    /** Asks for a 202 as soon as the command is stored. */
    respondAsync?: boolean;
}
export type Arguments<Name extends Operation> = Record<string, never> extends Input<Name> ? [input?: Input<Name>, options?: CallOptions] : [input: Input<Name>, options?: CallOptions];
/** One method for each route, named by its operationId. */
export type Methods = {
    [Name in keyof Operations]: (...call: Arguments<Name>) => Promise<Answer<Name>>;
};
