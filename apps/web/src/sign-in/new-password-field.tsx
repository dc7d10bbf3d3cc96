import { useQuery } from '@tanstack/react-query';
import type { ComponentProps } from 'react';
import { duelog } from '../api/duelog.js';
import { describePasswordRule } from '../api/fields.text.js';
import { UNCHANGING } from '../api/queries.js';
import { Field } from '../ui/form.js';

/** The operator sets the rule, so it has to be asked for. */
export function NewPasswordField(props: ComponentProps<typeof Field>) {
  const rule = useQuery({
    queryKey: ['password-rule'],
    queryFn: () => duelog.getPasswordRule(),
    ...UNCHANGING,
  }).data;
  const hint = rule && describePasswordRule(rule.minLength, rule.maxLength);
  return <Field type="password" autoComplete="new-password" hint={hint} {...props} />;
}
