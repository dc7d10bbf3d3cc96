import {
  type CallOptions,
  type Duelog,
  isProblem,
  type Operation,
  randomKey,
  type ROUTES,
} from '@duelog/client';

type CommandOperation = {
  [Name in Operation]: (typeof ROUTES)[Name]['method'] extends 'GET' ? never : Name;
}[Operation];

/** These only ask, but more than an address can hold. */
type BulkQuery = 'findNames' | 'findKeys';

/** The SDK's commands. Only `attempt` hands them out, so none is sent without its intent's key. */
export type Commands = Pick<Duelog, CommandOperation>;
/** The rest of the SDK, which is all that a page holds. */
export type Reader = Omit<Duelog, Exclude<CommandOperation, BulkQuery> | 'request'>;

export const MAX_KEPT_REQUESTS = 100;

/** Sent under a new key, these would act twice or be refused for their own effect. So only an answer frees theirs. */
const UNREPEATABLE = new Set<CommandOperation>([
  'register',
  'changePassword',
  'setCredentials',
  'createKey',
  'createTournament',
  'act',
  'trainCharacter',
  'adjustWallet',
]);

/** The requests of intents that have not been seen to succeed, oldest first. They may hold passwords: never store them. */
const kept = new Map<string, { operation: CommandOperation; input: unknown; idempotencyKey: string }>();

/** Whether a command that failed so may have been stored all the same. */
export const isInDoubt = (error: unknown) => isProblem(error) && (error.status === 0 || error.status >= 500);

/** Things have changed since the last doubt: to join the queue after leaving it is a new intent, not a retry. */
export function moveOn(): void {
  for (const [id, { operation }] of kept) if (!UNREPEATABLE.has(operation)) kept.delete(id);
}

/**
 * One try at an intent. Until a try succeeds, each repeats the requests of the one before, under the same keys.
 * An intent is known by its input, or by `subject` where the input depends on data that a first try has changed.
 */
export async function attempt(client: Commands, run: (api: Commands) => unknown, subject?: string) {
  const sent: string[] = [];

  async function send(operation: CommandOperation, input: unknown) {
    const id = JSON.stringify([operation, subject ?? input]);
    const request = kept.get(id) ?? { operation, input, idempotencyKey: randomKey() };
    kept.set(id, request);
    if (kept.size > MAX_KEPT_REQUESTS) kept.delete(kept.keys().next().value!);
    sent.push(id);
    const call = client[operation] as (input: unknown, options: CallOptions) => Promise<unknown>;
    try {
      return await call(request.input, { idempotencyKey: request.idempotencyKey });
    } catch (error) {
      // A 429 says nothing of the tries before it.
      if (!isInDoubt(error) && !isProblem(error, 'rate_limited')) kept.delete(id);
      throw error;
    }
  }

  const get = (_: Commands, operation: CommandOperation) => (input: unknown) => send(operation, input);
  await run(new Proxy({} as Commands, { get }));
  for (const id of sent) kept.delete(id);
  moveOn();
}
