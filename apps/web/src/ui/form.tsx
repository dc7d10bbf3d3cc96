import { isProblem } from '@duelog/client';
import { type ComponentProps, createContext, type ReactNode, use, useEffect, useId, useRef } from 'react';
import { describeField, describeProblem } from '../api/problems.text.js';
import { useCommand } from '../api/use-command.js';
import { Button, type ButtonProps } from './button.js';

export type Values = (name: string) => string;

const FormState = createContext({ pending: false, faults: new Map<string, string>() });

interface FormProps {
  send: (value: Values) => unknown;
  /** The field beside which a problem belongs, by the problem's code. */
  blame?: Record<string, string>;
  /** The form empties once it has succeeded. */
  resets?: boolean;
  children: ReactNode;
}

function faultsIn(error: unknown, blame: Record<string, string>): Map<string, string> {
  if (!isProblem(error)) return new Map();
  const blamed = blame[error.code];
  if (blamed) return new Map([[blamed, describeProblem(error)]]);
  return new Map(error.errors.map(({ path, message }) => [path, describeField(path, message)]));
}

export function Form({ send, blame = {}, resets, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const { error, isPending, mutate } = useCommand(async (data: FormData) => {
    await send((name) => (data.get(name) as string | null) ?? '');
    if (resets) form.current?.reset();
  });
  const faults = faultsIn(error, blame);

  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [error]);

  return (
    <form
      ref={form}
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(new FormData(event.currentTarget, event.nativeEvent.submitter));
      }}
    >
      <FormState value={{ pending: isPending, faults }}>{children}</FormState>
      {error && (
        <p role="alert" className="notice bad form-fault">
          {describeProblem(error)}
        </p>
      )}
    </form>
  );
}

export function Submit({ disabled, ...props }: ButtonProps) {
  const { pending } = use(FormState);
  return <Button {...props} type="submit" disabled={disabled || pending} />;
}

export function Field({ label, hint, ...input }: ComponentProps<'input'> & { label: string; hint?: string }) {
  const id = useId();
  const fault = use(FormState).faults.get(input.name ?? '');
  const note = fault ?? hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        required
        aria-invalid={Boolean(fault)}
        aria-describedby={note && `${id}-note`}
        {...input}
      />
      {note && (
        <p id={`${id}-note`} className={`small ${fault ? 'bad' : 'muted'}`}>
          {note}
        </p>
      )}
    </div>
  );
}

type ChoiceProps = ComponentProps<'select'> & { label: string; options: (readonly [string, string])[] };

export function Choice({ label, options, ...select }: ChoiceProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...select}>
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
