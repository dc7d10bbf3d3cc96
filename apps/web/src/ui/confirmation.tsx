import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { words } from '../language/words.text.js';
import { Button } from './button.js';
import { Form, Submit } from './form.js';

interface ConfirmationProps extends Omit<ComponentProps<typeof Form>, 'children'> {
  label: string;
  warning: string;
  look?: string;
  children?: ReactNode;
}

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

/** A button for what cannot be undone, or needs a few fields first. */
export function Confirmation({ label, warning, look = 'danger', send, blame, children }: ConfirmationProps) {
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  const close = () => document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <dialog ref={showModal} className="card" aria-labelledby={id} onClose={() => setOpen(false)}>
          <Form
            blame={blame}
            send={async (value) => {
              await send(value);
              close();
            }}
          >
            <h2 id={id}>{label}</h2>
            <p>{warning}</p>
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
