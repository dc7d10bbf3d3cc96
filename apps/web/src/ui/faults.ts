import { isProblem } from '@duelog/client';
import { describeField } from '../api/fields.text.js';

/** What is wrong with a form. Each fault is told once: beside its field, or else under the form. */
export interface Faults {
  byField: ReadonlyMap<string, string>;
  other?: string;
}

export const NO_FAULTS: Faults = { byField: new Map() };

/** `told` is the sentence for the problem as a whole, and `blame` names the field that a code belongs beside. */
export function faultsIn(
  form: HTMLFormElement,
  error: unknown,
  told: string,
  blame: Record<string, string> = {},
): Faults {
  const byField = new Map<string, string>();
  if (isProblem(error)) {
    const blamed = blame[error.code];
    if (blamed) byField.set(blamed, told);
    for (const { path, message } of error.errors) {
      const [name = ''] = path.split('.');
      if (form.elements.namedItem(name) && !byField.has(name))
        byField.set(name, describeField(name, message));
    }
  }
  return byField.size > 0 ? { byField } : { byField, other: told };
}
