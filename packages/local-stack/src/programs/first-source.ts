import { messageOf } from '@duelog/async';
import { StackError } from '../stack-error.js';

/** Tries each named source in turn. If none delivers, the error gives the advice and each one's reason. */
export async function firstSource<T>(
  advice: string,
  sources: Record<string, () => T | Promise<T>>,
): Promise<T> {
  const reasons = [];
  for (const [name, source] of Object.entries(sources)) {
    try {
      return await source();
    } catch (error) {
      reasons.push(`  ${name}: ${messageOf(error)}`);
    }
  }
  throw new StackError([advice, 'What was tried:', ...reasons].join('\n'));
}
