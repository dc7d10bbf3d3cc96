import type { z } from 'zod';

/** The refusal for what one of a game's schemas turned down. */
export function invalidInput(
  { issues }: { issues: Pick<z.core.$ZodIssue, 'path' | 'message'>[] },
  within: string[] = [],
) {
  const errors = issues.map(({ path, message }) => ({ path: [...within, ...path].join('.'), message }));
  const detail = errors.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join('; ');
  return { refused: 'invalid_request', detail, errors };
}
