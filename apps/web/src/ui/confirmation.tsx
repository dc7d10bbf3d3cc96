import { type ReactNode, useId, useState } from 'react';
import { words } from '../language/words.text.js';
import { Button } from './button.js';
import { Form, type FormProps, Submit } from './form.js';

interface ConfirmationProps extends Omit<FormProps, 'children'> {
  label: string;
  /** Names whom it affects, and how. */
  warning: string;
  look?: string;
  children?: ReactNode;
}

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

/** A button for what cannot be undone, or needs a few fields first. */
export function Confirmation({
  label,
  warning,
  look = 'danger',
  send,
  children,
  ...form
}: ConfirmationProps) {
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  const close = () => document.querySelector<HTMLDialogElement>(`dialog[aria-labelledby="${id}"]`)?.close();
  return (
    <>
      <Button look={look} data-command={form.command} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <dialog
          ref={showModal}
          className="card"
          aria-labelledby={id}
          aria-describedby={`${id}-warning`}
          onClose={() => setOpen(false)}
        >
          <Form
            {...form}
            send={async (api, value) => {
              await send(api, value);
              close();
            }}
          >
            <h2 id={id}>{label}</h2>
            <p id={`${id}-warning`}>{warning}</p>
            {children}
            <div className="row">
              <Button onClick={close}>{words.cancel}</Button>
              <Submit look="primary">{label}</Submit>
            </div>
          </Form>
        </dialog>
      )}
    </>
  );
}
