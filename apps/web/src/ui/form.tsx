import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import type { CommandName } from '../api/commands.js';
import { describeValidity } from '../api/fields.text.js';
import type { Commands } from '../api/intents.js';
import { describeFailure, describeProblem, type Wording } from '../api/problems.text.js';
import { useSendCommand } from '../api/send-command.js';
import { Button, type ButtonProps } from './button.js';
import { faultsIn, NO_FAULTS } from './faults.js';
import { REVEALED } from './reveal.js';
import { dismissFailures, showToast } from './toasts.js';
import { usePending } from './use-pending.js';

export type Values = (name: string) => string;

interface SharedProps {
  /** The field beside which a problem belongs, by the problem's code. */
  blame?: Record<string, string>;
  wording?: Wording;
  children: ReactNode;
}

interface FrameProps extends SharedProps {
  command?: CommandName;
  submit: (value: Values, form: HTMLFormElement) => unknown;
}

const FormState = createContext({
  command: undefined as CommandName | undefined,
  isPending: false,
  faults: NO_FAULTS,
});

function Frame({ command, submit, blame, wording, children }: FrameProps) {
  const ref = useRef<HTMLFormElement>(null);
  const [faults, setFaults] = useState(NO_FAULTS);
  const [isPending, start] = usePending();

  useEffect(() => ref.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [faults]);

  async function check(form: HTMLFormElement, data: FormData) {
    const invalid = [...form.querySelectorAll<HTMLInputElement>(':is(input, select):invalid')];
    setFaults({ byField: new Map(invalid.map((field) => [field.name, describeValidity(field)])) });
    if (invalid.length > 0) return;
    try {
      await submit((name) => (data.get(name) as string | null) ?? '', form);
    } catch (error) {
      const told = (command ? describeFailure : describeProblem)(error, wording);
      if (form.isConnected) setFaults(faultsIn(form, error, told, blame));
      else showToast({ text: told, tone: 'bad' });
    }
  }

  return (
    <form
      ref={ref}
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        start(() => check(form, new FormData(form, event.nativeEvent.submitter)));
      }}
    >
      <FormState value={{ command, isPending, faults }}>{children}</FormState>
      {faults.other && (
        <p role="alert" className="notice bad" {...REVEALED}>
          {faults.other}
        </p>
      )}
    </form>
  );
}

export interface FormProps extends SharedProps {
  command: CommandName;
  send: (api: Commands, value: Values) => unknown;
  /** The form empties once it has succeeded. */
  resets?: boolean;
}

export function Form({ send, resets, ...props }: FormProps) {
  const sendCommand = useSendCommand();
  function submit(value: Values, form: HTMLFormElement) {
    dismissFailures();
    return sendCommand(async (api) => {
      await send(api, value);
      if (resets) form.reset();
    });
  }
  return <Frame {...props} submit={submit} />;
}

/** A form that only asks, and changes nothing. */
export function QueryForm({ ask, ...props }: SharedProps & { ask: (value: Values) => unknown }) {
  return <Frame {...props} submit={ask} />;
}

export function Submit({ disabled, ...props }: ButtonProps) {
  const { command, isPending } = use(FormState);
  return <Button {...props} type="submit" data-command={command} disabled={disabled || isPending} />;
}

interface LabelledProps {
  label: string;
  name?: string;
  hint?: string;
  control: (marks: { id: string; 'aria-invalid': boolean; 'aria-describedby'?: string }) => ReactNode;
}

function Labelled({ label, name = '', hint, control }: LabelledProps) {
  const id = useId();
  const fault = use(FormState).faults.byField.get(name);
  const noteId = (fault ?? hint) && `${id}-note`;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, 'aria-invalid': Boolean(fault), 'aria-describedby': noteId })}
      {noteId && (
        <p key={fault} id={noteId} role={fault && 'alert'} className={`small ${fault ? 'bad' : 'muted'}`}>
          {fault ?? hint}
        </p>
      )}
    </div>
  );
}

export function Field({ label, hint, ...input }: ComponentProps<'input'> & { label: string; hint?: string }) {
  const control: LabelledProps['control'] = (marks) => <input required {...marks} {...input} />;
  return <Labelled label={label} name={input.name} hint={hint} control={control} />;
}

type ChoiceProps = ComponentProps<'select'> & { label: string; options: (readonly [string, string])[] };

export function Choice({ label, options, ...select }: ChoiceProps) {
  const control: LabelledProps['control'] = (marks) => (
    <select {...marks} {...select}>
      {options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
  return <Labelled label={label} name={select.name} control={control} />;
}
