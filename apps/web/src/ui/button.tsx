import type { ComponentProps } from 'react';
import { describeProblem } from '../api/problems.text.js';
import { useCommand } from '../api/use-command.js';
import { showToast } from './toasts.js';

export type ButtonProps = ComponentProps<'button'> & { look?: string };

/** A disabled button keeps the keyboard's focus, which a native one would drop. */
export function Button({ look = '', disabled, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={`button ${look}`}
      aria-disabled={disabled}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

export function CommandButton({ run, disabled, ...props }: ButtonProps & { run: () => Promise<unknown> }) {
  const command = useCommand(run, (error) => showToast({ text: describeProblem(error), tone: 'bad' }));
  return <Button {...props} disabled={disabled || command.isPending} onClick={() => command.mutate()} />;
}
