/** A failure that the user can mend. Its message says how, and is shown without a stack trace. */
export class StackError extends Error {
  override name = 'StackError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
