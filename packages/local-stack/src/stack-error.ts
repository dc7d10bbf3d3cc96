/** A failure that the user can mend. Its message says how, and is shown without a stack trace. */
export class StackError extends Error {
  override name = 'StackError';
}
