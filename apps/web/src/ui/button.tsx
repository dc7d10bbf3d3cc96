import type { ComponentProps } from 'react';
import type { CommandName } from '../api/commands.js';
import type { Commands } from '../api/intents.js';
import type { Wording } from '../api/problems.text.js';
import { useCommand } from './use-command.js';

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

interface CommandButtonProps extends Omit<ButtonProps, 'command'> {
  command: CommandName;
  run: (api: Commands) => Promise<unknown>;
  /** Names the intent, if `run` would send something else once it has acted. */
  subject?: string;
  wording?: Wording;
}

export function CommandButton({ command, run, subject, wording, disabled, ...props }: CommandButtonProps) {
  const { send, isPending, marks } = useCommand(command, wording);
  return <Button {...props} {...marks} disabled={disabled || isPending} onClick={() => send(run, subject)} />;
}
